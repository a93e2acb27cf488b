package acies.app.lab.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * House rules as they are being edited. The text is the whole of them; the rest is read from it.
 *
 * @param doubts worked examples that the rules do not bear out
 */
public record Draft(
        String text,
        String ruleset,
        String title,
        List<Difference> changes,
        int examples,
        List<String> doubts,
        Section rules,
        List<Test> procedures) {
    /** Asks for the draft of a text, after an edit if there is one. */
    public record DraftRequest(String text, @Nullable Edit edit) {}

    /** @param value as YAML or JSON; null puts the rule back as it was published */
    public record Edit(List<String> path, @Nullable String value) {}

    /** Saves a text under the name that it has, or under a new one. */
    public record Saving(@Nullable String name, String text) {}

    /** A rule that is new has nothing before, and one that is gone has nothing after. */
    public record Difference(String path, String text, String before, String after) {}

    /**
     * A part of the rule data.
     *
     * @param adds what may be added to it: {@code entry}, {@code modifier}, {@code ban}, or {@code rows} for a table
     *     with headings; or empty
     * @param conditions what a new modifier or ban may test
     * @param own whether the house rules added it, or gave it new headings
     */
    public record Section(
            List<String> path,
            String text,
            String origin,
            String adds,
            boolean own,
            List<String> columns,
            List<Blank> conditions,
            List<Value> values,
            List<Section> parts) {}

    /**
     * One rule.
     *
     * @param kind {@code flag}, {@code number}, {@code text}, {@code list} or {@code ban}
     * @param cells the value, or each value of a list
     * @param published its cells before the house rules; null if they added it
     */
    public record Value(
            List<String> path,
            String text,
            String origin,
            String kind,
            List<String> cells,
            @Nullable List<String> published,
            List<String> options,
            String condition) {}

    /**
     * A procedure whose odds may be asked.
     *
     * @param axes the two keys that its heat map varies, or none
     */
    public record Test(String id, String title, boolean rounds, List<String> axes, List<Blank> blanks) {}

    /** A key of a situation. Its kind is {@code flag}, {@code number}, {@code choice} or {@code text}. */
    public record Blank(
            String key,
            String about,
            String kind,
            List<String> options,
            int min,
            int max,
            String otherwise,
            String group) {}
}
