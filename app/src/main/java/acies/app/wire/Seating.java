package acies.app.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The viewer's place at the table.
 *
 * @param chief whether it speaks for a whole side, and so may concede, propose and share out commands
 * @param remote whether a side is played from another screen
 * @param waiting for whom, when the game waits on somebody else
 * @param dice those that this seat must now roll and type in
 * @param typing the sides that roll real dice
 * @param standing this seat's standing answers
 * @param said how many lines the chat has
 * @param open whether the whole record may be had, to export or to branch from
 */
public record Seating(
        boolean host,
        boolean chief,
        boolean hotSeat,
        boolean remote,
        @Nullable String waiting,
        @Nullable Wanted dice,
        @Nullable Proposal proposal,
        List<String> typing,
        List<Standing> standing,
        int said,
        Pledge pledge,
        boolean open) {

    /** So many dice of so many sides, for one line of a roll. */
    public record Wanted(
            String side, String title, String who, String text, int sides, int count, List<String> pieces) {}

    /**
     * What a side has asked for.
     *
     * @param kind draw or real-dice
     */
    public record Proposal(String side, String kind, boolean declined) {}

    /**
     * The commitment to the seed.
     *
     * @param hash the SHA-256 of the secret, in hexadecimal
     * @param secret the seed, a space and a salt; null until the battle is over
     * @param known whether the host chose the seed or has had the means to read it
     */
    public record Pledge(String hash, @Nullable String secret, boolean known) {}
}
