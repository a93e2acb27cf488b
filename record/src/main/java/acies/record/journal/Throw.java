package acies.record.journal;

import acies.engine.dice.Face;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A procedure as it was resolved.
 *
 * @param situation the keys that {@code acies resolve} takes
 * @param outcome its id
 * @param text the outcome in words
 */
public record Throw(
        String procedure, String title, Map<String, String> situation, List<Row> lines, String outcome, String text) {

    /**
     * A {@link acies.engine.procedure.Line} of the tally.
     *
     * @param who the heading of its column: the names of the pieces that stand for it
     * @param rule its path in the rule data, or empty
     */
    public record Row(
            @Nullable String side,
            String who,
            String kind,
            String rule,
            String text,
            String origin,
            int value,
            List<Face> dice) {}
}
