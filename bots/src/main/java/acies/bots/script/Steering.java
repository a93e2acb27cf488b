package acies.bots.script;

import acies.engine.play.Order;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.geometry.Point;
import acies.table.move.Wish;
import acies.table.troops.Role;
import acies.table.troops.Stand;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gets a body toward a point, and round what is in its way. */
final class Steering {
    private static final List<Integer> SWERVES = List.of(35, -35, 80, -80);

    private Steering() {}

    static Point ahead(Body body, double distance) {
        return body.bounds.point(distance, 0);
    }

    static @Nullable Order toward(Phase phase, Body body, Point point) {
        Order direct = phase.solve(body, Wish.to(point));
        if (direct != null) {
            return direct;
        }
        // A wheel that neighbours block may be free a little further on.
        if (body.bounds.ahead(point) > 0 && Math.abs(body.bounds.aside(point)) > Box.TOUCH) {
            direct = phase.solve(body, Wish.to(ahead(body, Math.min(body.pace, body.bounds.ahead(point)))));
        }
        return direct != null || isBehindTroops(phase, body) ? direct : swerve(phase, body, point);
    }

    /** Foot wait their turn behind other troops; only horse look for a way round. */
    private static boolean isBehindTroops(Phase phase, Body body) {
        Box before = body.bounds.moved(body.bounds.facing(), body.pace / 4.0, 0);
        Stand blocker = phase.table.overlapped(before, body.pieces);
        return blocker != null && (blocker.isEnemyOf(body.lead) || !(body.role().isMounted() || body.shoots()));
    }

    private static @Nullable Order swerve(Phase phase, Body body, Point point) {
        int side = body.bounds.aside(point) >= 0 ? 1 : -1;
        for (int degrees : SWERVES) {
            Point aside = body.centre()
                    .step(
                            body.bounds.facing() + side * degrees * Facing.DEGREE,
                            3.0 * body.pace + body.bounds.width(),
                            0);
            Order order = phase.solve(body, Wish.to(aside));
            // A swerve that gets it nowhere would only spoil its facing.
            if (order != null && body.centre().distanceTo(phase.end(order)) > body.pace / 5.0) {
                return order;
            }
        }
        return null;
    }

    /** Turns to an enemy that is well off the front, or else stands. */
    static @Nullable Order face(Phase phase, Body body, Foe foe) {
        if (foe.ahead() || body.bounds.hasInArc(foe.box(), 30 * Facing.DEGREE)) {
            return null;
        }
        Foe opposite = body.role() == Role.LINE ? Lookout.opposite(phase, body) : null;
        if (opposite != null && opposite.gap() < foe.gap() + 2.0 * body.pace) {
            return null;
        }
        return phase.solve(body, Wish.face(body.centre().bearingTo(foe.box().centre())));
    }

    static @Nullable Order withdraw(Phase phase, Body body, Foe nearest, double distance) {
        int away = nearest.ahead()
                ? Facing.opposite(body.bounds.facing())
                : nearest.box().centre().bearingTo(body.centre());
        return phase.solve(body, Wish.to(body.centre().step(away, distance, 0), Facing.opposite(away)));
    }
}
