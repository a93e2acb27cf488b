package acies.app.workshop.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Rolls one army or two.
 *
 * @param even whether to equal points
 * @param collection the id of a saved one
 */
public record Levy(
        String ruleset,
        List<Party> parties,
        int size,
        boolean even,
        @Nullable String collection) {
    /** A list to roll from (an id, or a whole list), or else an army to keep. */
    public record Party(@Nullable String list, @Nullable String army) {}

    public record Levied(List<String> armies) {}

    /** Asks for two armies as a scenario, on ground that the seed rolls. */
    public record Meeting(
            String a, String b, String region, @Nullable String collection, long seed) {}
}
