package acies.app.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an order or a wish would do.
 *
 * @param order the legal order to commit, if there is one
 * @param refusal why there is none
 * @param text the order in words, such as "Wheel 20°, advance 4.5 in"
 * @param ghosts the pieces as they would stand
 * @param offers those for exactly the pieces asked about; like the overlays, only for a wish of pieces alone
 * @param forecasts the odds of what the order leads to; the page asks the player to confirm an order that has any
 */
public record Preview(
        @Nullable Order order,
        @Nullable String refusal,
        String text,
        List<Piece> ghosts,
        List<Overlay> overlays,
        List<Offer> offers,
        List<Forecast> forecasts) {

    /**
     * An area drawn on the table.
     *
     * @param kind reach, arc, range, command, or sight for all the ground that can be seen
     */
    public record Overlay(String kind, List<Point> outline) {}
}
