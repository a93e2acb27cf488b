package acies.bots.script;

import acies.engine.play.Leg;
import acies.engine.play.Order;
import acies.table.game.Habit;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.geometry.Point;
import acies.table.move.Wish;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How {@code drill} frees troops that cannot get at the enemy: a wide body parts, and a narrow one looks for a way round. */
final class Jams {
    /** Troops that use less than this share of their move are as good as stuck. */
    static final double LEAST_PROGRESS = 1.0 / 3;

    private static final List<Integer> BEARINGS = List.of(0, 35, -35, 80, -80, 180);
    /** The moves that troops in the way are reckoned to cost. */
    private static final double BLOCKED = 2;

    /** The moves that a way round must save. */
    private static final double WORTH_IT = 0.1;

    /** With this many more saved, no other way is tried. */
    private static final double PLENTY = 0.3;

    private Jams() {}

    /** Makes for a point. Once the armies have met, troops that cannot do so try something else. */
    static @Nullable Order press(Phase phase, Body body, List<Foe> foes, Point point) {
        Order order = Steering.toward(phase, body, point);
        if (phase.habit(Habit.SIDLING) <= 0 || !isStuck(body, order) || !phase.isJoined()) {
            return order;
        }
        return part(phase, body) ? null : wayRound(phase, body, foes, order);
    }

    private static boolean isStuck(Body body, @Nullable Order order) {
        double spent = 0;
        for (Leg leg : order == null ? List.<Leg>of() : order.legs()) {
            spent += leg.kind() == Leg.Kind.GO ? leg.length() : Facing.arc(leg.amount(), body.bounds.width());
        }
        return spent < LEAST_PROGRESS * body.pace;
    }

    /** Puts its two wings next in line for orders. */
    private static boolean part(Phase phase, Body body) {
        return body.pieces.size() > 2
                && phase.divide(body, piece -> body.bounds.aside(phase.table.centre(piece)) < -Box.TOUCH);
    }

    /** A move that leaves it sooner able to strike, or else the one that it had in mind. */
    private static @Nullable Order wayRound(Phase phase, Body body, List<Foe> foes, @Nullable Order direct) {
        Order best = direct;
        double least = movesToStrike(phase, body, direct == null ? body.bounds : phase.bounds(direct), foes) - WORTH_IT;
        if (least <= 0) {
            return direct;
        }
        List<Point> points = new ArrayList<>();
        foes.forEach(foe -> points.add(foe.box().centre()));
        for (int degrees : BEARINGS) {
            points.add(body.centre()
                    .step(body.bounds.facing() + degrees * Facing.DEGREE, body.pace + body.bounds.width(), 0));
        }
        for (Point point : points) {
            Order order = phase.solve(body, Wish.to(point));
            double moves = order == null ? least : movesToStrike(phase, body, phase.bounds(order), foes);
            if (moves < least - PLENTY) {
                return order;
            }
            if (moves < least) {
                least = moves;
                best = order;
            }
        }
        return best;
    }

    private static double movesToStrike(Phase phase, Body body, Box from, List<Foe> foes) {
        double least = Double.POSITIVE_INFINITY;
        for (Foe foe : foes) {
            int bearing = from.hasAhead(foe.box())
                    ? from.facing()
                    : from.centre().bearingTo(foe.box().centre());
            int angle = Math.min(Facing.QUARTER, Math.abs(Facing.between(from.facing(), bearing)));
            int gap = from.distanceTo(foe.box());
            double moves = (double) (gap + Facing.arc(angle, from.width())) / Math.max(1, body.pace);
            if (moves < least) {
                int length = gap + from.halfDepth();
                Box lane = Box.at(from.centre().step(bearing, length / 2.0, 0), bearing, from.width(), length);
                least = Math.min(least, moves + (isBlocked(phase, body, lane) ? BLOCKED : 0));
            }
        }
        return least;
    }

    private static boolean isBlocked(Phase phase, Body body, Box lane) {
        return phase.table.anyNear(
                lane,
                0,
                phase.side,
                friend -> !friend.role().isLight()
                        && lane.overlaps(phase.table.box(friend))
                        && !body.pieces.contains(friend));
    }
}
