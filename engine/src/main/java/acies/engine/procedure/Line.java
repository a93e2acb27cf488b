package acies.engine.procedure;

import acies.engine.data.Rule;
import acies.engine.dice.Face;
import java.util.List;

/**
 * One line of an explanation.
 *
 * @param who the column it stands in, such as {@code a} or {@code target}, or empty
 * @param faces the dice rolled since the line before
 */
public record Line(String who, Kind kind, Rule rule, int value, List<Face> faces) {
    public enum Kind {
        /** Counts toward its column's total. */
        ADD,
        TOTAL,
        /** A figure worked from the totals, such as a margin or a number of hits. */
        FIGURE
    }
}
