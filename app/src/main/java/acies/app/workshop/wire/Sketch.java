package acies.app.workshop.wire;

import acies.app.wire.Piece;
import acies.app.wire.Point;
import acies.app.wire.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A scenario as far as it can be laid out.
 *
 * @param table null if nothing can be
 * @param features the path of each of the table's terrain features
 * @param zones of sides a and b, as are the points
 */
public record Sketch(
        @Nullable Table table,
        List<String> features,
        List<Placed> entries,
        List<Zone> zones,
        List<Integer> points,
        List<Trouble> faults,
        String yaml) {
    public record Zone(List<Point> outline) {}

    /**
     * A unit or a leader.
     *
     * @param path empty for a leader whom the ruleset adds
     * @param front the middle of its front edge
     */
    public record Placed(String path, Point front, double facing, double width, double depth, List<Piece> pieces) {}
}
