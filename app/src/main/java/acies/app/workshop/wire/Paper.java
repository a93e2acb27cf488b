package acies.app.workshop.wire;

import org.jspecify.annotations.Nullable;

/**
 * A saved army, scenario or collection. In a list of them, the document and the YAML are empty.
 *
 * @param version counts its saves
 */
public record Paper(String id, String kind, String ruleset, String name, int version, String doc, String yaml) {
    /**
     * Saves a new paper, or one over the version that it was opened at.
     *
     * @param text YAML or JSON
     */
    public record Filing(@Nullable String id, int version, String text) {}
}
