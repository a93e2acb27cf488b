package acies.app.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The decision that the game waits for.
 *
 * @param text what to do next
 * @param groups what may be dragged
 * @param about the pieces that the question concerns
 * @param zone the outline of the ground on which pieces may be placed
 * @param moves whether groups may be moved and wheeled, and not only dragged onto a target
 * @param standing the answers that may be left to stand, if the question is a reaction
 */
public record Prompt(
        String side,
        String title,
        String text,
        List<Offer> offers,
        List<Amount> amounts,
        List<Group> groups,
        List<String> about,
        @Nullable List<Point> zone,
        boolean moves,
        List<Standing> standing) {

    /** A number to choose, such as a secret bid. It is sent as the order's amount. */
    public record Amount(String label, Order order, int min, int max) {}

    /**
     * Pieces that move together.
     *
     * @param divisible whether some may be picked out and moved without the rest
     */
    public record Group(List<String> pieces, boolean divisible) {}
}
