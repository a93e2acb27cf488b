package acies.app.wire;

import java.util.List;

/**
 * A link to a place at the table.
 *
 * @param id stands for the game's id in the page's address and in every route
 * @param sides those it plays; none for watchers
 * @param command its pieces, if it has only a part of its side
 */
public record Invitation(String id, String name, List<String> sides, List<String> command) {

    /** Hands these pieces to another player. */
    public record Command(String name, List<String> pieces) {}
}
