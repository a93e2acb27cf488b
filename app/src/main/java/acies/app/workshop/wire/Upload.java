package acies.app.workshop.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file to open.
 *
 * @param base64 its bytes
 * @param ruleset for a Meshwesh list, or a spreadsheet whose columns do not tell
 */
public record Upload(
        String name,
        String base64,
        @Nullable String ruleset,
        @Nullable String worksheet,
        @Nullable Integer year) {
    /**
     * What it holds. Nothing has been saved.
     *
     * @param doc null until one of the worksheets or rulesets is chosen
     * @param rulesets those that it can be read for, where it does not say
     */
    public record Opened(
            String kind,
            String ruleset,
            @Nullable String doc,
            List<String> worksheets,
            List<String> rulesets,
            @Nullable Integer year,
            List<Imported> options,
            List<String> notes) {}

    /** What became of a Meshwesh troop option: mapped, guessed or refused. */
    public record Imported(String description, String status, List<String> types, int taken, String reason) {}
}
