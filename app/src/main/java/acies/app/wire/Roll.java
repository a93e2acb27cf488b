package acies.app.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A throw of the dice, with all that was added to it and what came of it. */
public record Roll(String title, List<Line> lines, String outcome) {

    /**
     * One line of the tally.
     *
     * @param who the heading of its column, such as the unit's name; may be empty
     * @param kind "add" for a term of the sum, "total" for a sum, "figure" for a number that is not added
     * @param dice those thrown for this line
     * @param origin printed, inferred, ours or house
     * @param rule the rule's path in the rule data
     */
    public record Line(
            @Nullable String side,
            String who,
            String text,
            int value,
            String kind,
            List<Die> dice,
            @Nullable String origin,
            @Nullable String rule) {}

    /** The face that came up on a die of so many sides. */
    public record Die(int face, int sides) {}
}
