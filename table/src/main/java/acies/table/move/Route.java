package acies.table.move;

import acies.engine.play.Leg;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.geometry.Point;
import acies.table.geometry.Sweep;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The solver: turns a wish into legs, clipped at the first obstacle and at the end of the allowance. */
public final class Route {
    /** Within this angle of the facing, a point counts as straight ahead. */
    private static final int DEAD_AHEAD = 4 * Facing.DEGREE;
    /** Within this angle, going straight is preferred if it ends nearer than wheeling. */
    private static final int ROUGHLY_AHEAD = 30 * Facing.DEGREE;
    /** Past this angle, troops turn about. */
    private static final int BEHIND = 115 * Facing.DEGREE;

    private final Table<?> table;
    private final List<? extends Stand> pieces;
    private final Gait gait;

    public Route(Table<?> table, List<? extends Stand> pieces, Gait gait) {
        this.table = table;
        this.pieces = pieces;
        this.gait = gait;
    }

    private Move start() {
        return new Move(table, pieces, gait);
    }

    /** A legal move toward what is wished for, which may have no legs. A target is approached but not met. */
    public Move toward(Wish wish) {
        Point point = wish.target() != null ? table.centre(wish.target()) : wish.point();
        Move move = point == null ? start() : toward(point);
        Integer facing = wish.facing();
        if (facing != null && facing != move.march().facing()) {
            List<Leg> arrived = List.copyOf(move.legs());
            face(move, facing);
            if (move.march().standing().isShort()) {
                move = start();
                move.follow(arrived);
            }
        }
        return move;
    }

    private Move toward(Point point) {
        Move straight = start();
        Leg direct = straight.march().toward(point);
        if (gait.anyDirection()) {
            straight.go(direct);
            return straight;
        }
        int angle = Math.abs(Facing.between(0, Facing.of(direct.aside(), direct.amount())));
        if (angle <= ROUGHLY_AHEAD) {
            straight.go(Leg.ahead(direct.amount()));
            if (angle <= DEAD_AHEAD) {
                return straight;
            }
        }
        Move turning = start();
        if (angle > BEHIND) {
            turning.manoeuvre(Leg.turn(Facing.HALF));
        }
        headFor(turning, point);
        if (turning.march().standing().isShort()
                || (angle <= ROUGHLY_AHEAD && miss(straight, point) <= miss(turning, point))) {
            return straight;
        }
        return turning;
    }

    private static double miss(Move move, Point point) {
        return move.march().bounds().centre().distanceTo(point);
    }

    private static void headFor(Move move, Point point) {
        int angle = wheelFor(move.march().bounds(), point);
        if (Math.abs(angle) > DEAD_AHEAD / 2) {
            move.manoeuvre(Leg.wheel(angle));
        }
        move.go(Leg.ahead(Math.max(0, (int) move.march().bounds().ahead(point))));
    }

    public static Leg wheelToward(Box body, Point point) {
        return Leg.wheel(wheelFor(body, point));
    }

    /** The wheel after which the body's centre line runs through a point. */
    private static int wheelFor(Box body, Point point) {
        double ahead = body.ahead(point) - body.halfDepth();
        double aside = body.aside(point);
        double outside = Math.abs(aside) - body.halfWidth();
        double run = ahead * ahead + outside * outside - (double) body.halfWidth() * body.halfWidth();
        if (run <= 0) {
            // The point is inside the circle that the centre turns on.
            return Facing.between(0, Facing.of(aside, Math.abs(ahead) + body.halfWidth()));
        }
        int angle = Facing.normal(Facing.of(outside, ahead) + Facing.of(body.halfWidth(), Math.sqrt(run)));
        int size = angle > Facing.FULL - Facing.QUARTER / 2 ? 0 : Math.min(Facing.HALF, angle);
        return aside < 0 ? -size : size;
    }

    private void face(Move move, int facing) {
        int angle = Facing.between(move.march().facing(), facing);
        if (Math.abs(angle) > BEHIND && move.manoeuvre(Leg.turn(Facing.HALF)) != 0) {
            angle = Facing.between(move.march().facing(), facing);
        }
        if (!gait.anyDirection() || move.manoeuvre(Leg.pivot(angle)) == 0) {
            move.manoeuvre(Leg.wheel(angle));
        }
    }

    /**
     * A move that runs into the target and snaps to it: straight if that will do, or else after a wheel. Null where there
     * is none. To check it later, {@link Move#follow} its legs and {@link Move#meet} the target.
     */
    public @Nullable Move meeting(Stand target, int grip) {
        Box enemy = table.box(target);
        Box body = table.bounds(pieces);
        if (body.gap(enemy) > gait.allowance() + body.width()) {
            return null;
        }
        if (body.hasAhead(enemy)) {
            Move straight = start();
            if (runs(straight, target, grip)) {
                return straight;
            }
        }
        int failed = 0;
        for (Point aim : List.of(enemy.centre(), enemy.nearestTo(body.centre()))) {
            Leg turn = gait.anyDirection()
                    ? Leg.pivot(Facing.between(body.facing(), body.centre().bearingTo(aim)))
                    : Leg.wheel(wheelFor(body, aim));
            if (turn.amount() == 0 || isTooFar(body, turn, enemy)) {
                continue;
            }
            Move move = start();
            int made = move.manoeuvre(turn);
            // Two wheels that one obstacle stops end alike.
            if (made != 0 && made != failed && runs(move, target, grip)) {
                return move;
            }
            failed = made;
        }
        return null;
    }

    /** Sweeping a wheel is dear, so first see whether even a clear one would leave enough of the move. */
    private boolean isTooFar(Box body, Leg turn, Box enemy) {
        int left = gait.allowance()
                - gait.price(new Leg(turn.kind(), Integer.signum(turn.amount()), 0), body.width(), 0)
                + 2 * Box.TOUCH;
        return body.gap(enemy) > left
                && March.along(table, pieces, List.of(turn)).bounds().gap(enemy) > left;
    }

    /** Goes straight on to meet the target. False if it does not. */
    private boolean runs(Move move, Stand target, int grip) {
        Box enemy = table.box(target);
        int facing = move.march().facing();
        double distance = Math.max(0, move.left());
        boolean inLane = false;
        for (Box box : move.march().boxes()) {
            inLane |= box.hasAhead(enemy) && box.isNear(enemy, move.left() + 4.0 * Box.TOUCH);
            // Stops at the target even where it is a leader, or troops that could be passed through.
            distance = Sweep.room(box, Facing.sin(facing), Facing.cos(facing), enemy, distance);
        }
        if (!inLane) {
            return false;
        }
        move.go(Leg.ahead((int) distance));
        return move.meet(target, grip);
    }
}
