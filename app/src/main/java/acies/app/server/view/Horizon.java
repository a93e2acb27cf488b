package acies.app.server.view;

import acies.table.geometry.Facing;
import acies.table.geometry.Point;
import acies.table.ground.Ground;
import java.util.List;
import java.util.stream.IntStream;

/** The edge of what can be seen from a place, found by putting the ground's own question along rays. */
final class Horizon {
    private static final int RAYS = 360;
    private static final int HALVINGS = 11;

    private Horizon() {}

    /** Empty where nothing blocks sight. */
    static List<Point> from(Point eye, Ground ground) {
        if (ground.features().stream().noneMatch(feature -> feature.kind().blocksSight())) {
            return List.of();
        }
        return IntStream.range(0, RAYS)
                .mapToObj(ray -> furthest(eye, ray * 2 * Facing.HALF / RAYS, ground))
                .toList();
    }

    private static Point furthest(Point eye, int bearing, Ground ground) {
        double seen = 0;
        double hidden = 2.0 * ground.table().bound();
        if (!ground.hides(eye, eye.step(bearing, hidden, 0))) {
            return eye.step(bearing, hidden, 0);
        }
        for (int i = 0; i < HALVINGS; i++) {
            double middle = (seen + hidden) / 2;
            if (ground.hides(eye, eye.step(bearing, middle, 0))) {
                hidden = middle;
            } else {
                seen = middle;
            }
        }
        return eye.step(bearing, seen, 0);
    }
}
