package acies.app.umpire.wire;

import org.jspecify.annotations.Nullable;

/**
 * Starts an umpired game from a built-in scenario, a scenario's text, or two armies.
 *
 * @param houseRules the name of a file of them
 * @param solo the side that the umpire plays, if any
 * @param temperament how it plays it; null for its general's own
 * @param seed fixes the armies that are rolled from lists, and the whims of the side that the umpire plays
 */
public record NewMatch(
        String ruleset,
        @Nullable String scenario,
        @Nullable String source,
        @Nullable Troops a,
        @Nullable Troops b,
        @Nullable String houseRules,
        @Nullable String solo,
        @Nullable String temperament,
        @Nullable Measure measure,
        @Nullable Long seed) {
    /** An army rolled from the list with this id, or else the one in this text. */
    public record Troops(
            @Nullable String list,
            @Nullable Integer size,
            @Nullable String text) {}
}
