package acies.record.store;

import acies.record.journal.WrittenOrder;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the server keeps of a game besides its journal. A <em>command</em> is named by its chair's token, or by the
 * side's id for all that is left to the commander-in-chief.
 *
 * @param number that of its latest view
 * @param undo the lengths of the journal that undo may go back to, the latest last
 * @param mover the command that made those steps
 * @param chairs the host's first
 * @param ready the commands that have finished a phase, each followed by that phase's name
 * @param typing the sides that roll real dice
 */
public record Bookmark(
        Origin origin,
        int number,
        List<Integer> undo,
        String mover,
        List<Chair> chairs,
        List<String> ready,
        List<Standing> standing,
        List<String> typing,
        @Nullable Proposal proposal,
        @Nullable Pending pending) {

    /**
     * How the game began.
     *
     * @param scenario the id of the scenario, or empty
     * @param salt hashed with the seed, to commit to it
     * @param seedKnown whether the host chose the seed or has had the means to read it
     * @param remote whether a guest commands a side
     */
    public record Origin(String scenario, String salt, boolean seedKnown, boolean remote) {}

    /**
     * A place at the table.
     *
     * @param token the secret of its link; empty for the host's
     * @param sides those it plays: none for a watcher, and both for two players at one screen
     * @param command its pieces, if it has only a part of its side
     */
    public record Chair(String token, String name, List<String> sides, List<String> command) {}

    /** An answer that a command always gives to the question of this title. With no title, a bot answers them all. */
    public record Standing(String command, String title, String verb, String label) {}

    /** What one side has asked the other to agree to. */
    public record Proposal(String side, String kind, boolean declined) {}

    /** An order that waits for real dice. Those typed so far are keyed by their place among its dice. */
    public record Pending(WrittenOrder order, String intent, Map<Integer, Integer> typed) {}

    public static Bookmark first(Origin origin, List<Chair> chairs) {
        return new Bookmark(origin, 1, List.of(), "", chairs, List.of(), List.of(), List.of(), null, null);
    }
}
