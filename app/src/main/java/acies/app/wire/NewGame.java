package acies.app.wire;

import org.jspecify.annotations.Nullable;

/**
 * Starts a game from either a scenario's id or an encounter.
 *
 * @param a who plays side a: "human" or a bot's id. Two humans share one screen
 * @param b the same for side b
 * @param seed fixes the dice; null leaves them to chance
 * @param temperament rash, steady or cautious, for a bot that plans; null for its general's own
 */
public record NewGame(
        @Nullable String scenario,
        @Nullable Encounter encounter,
        String a,
        String b,
        @Nullable Long seed,
        @Nullable String temperament) {

    /** Two generated armies on generated terrain, by their ids in the catalog. */
    public record Encounter(
            String ruleset,
            String armyA,
            String armyB,
            @Nullable String region) {}
}
