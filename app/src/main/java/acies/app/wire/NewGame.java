package acies.app.wire;

import org.jspecify.annotations.Nullable;

/**
 * Starts a game from either a built-in scenario's id or the text of a scenario file.
 *
 * @param rules the text of a house-rule file, which takes the place of the server's own
 * @param a who plays side a: "human" at the host's screen, "guest" by a link, or a bot's id
 * @param b the same for side b
 * @param seed fixes the dice; null leaves them to chance
 * @param temperament rash, steady or cautious, for a bot that plans; null for its general's own
 */
public record NewGame(
        @Nullable String scenario,
        @Nullable String source,
        @Nullable String rules,
        String a,
        String b,
        @Nullable Long seed,
        @Nullable String temperament) {}
