package acies.app.wire;

import org.jspecify.annotations.Nullable;

/**
 * Starts a game from either a built-in scenario's id or the text of a scenario file.
 *
 * @param houseRules the name of house rules in the data folder, which take the place of the server's own
 * @param a who plays side a: "human" at the host's screen, "guest" by a link, or a bot's id
 * @param b the same for side b
 * @param seed fixes the dice; null leaves them to chance
 * @param temperament rash, steady or cautious, for a bot that plans; null for its general's own
 */
public record NewGame(
        @Nullable String scenario,
        @Nullable String source,
        @Nullable String houseRules,
        String a,
        String b,
        @Nullable Long seed,
        @Nullable String temperament) {}
