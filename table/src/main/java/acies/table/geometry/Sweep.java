package acies.table.geometry;

import java.util.function.ToDoubleFunction;

/** How far a box can travel before it meets another. Boxes that only brush each other slide past. */
public final class Sweep {
    /** How deep a brush may go: well within the contact tolerance, so that rounding never makes it an overlap. */
    public static final int SLACK = Box.TOUCH / 2;

    private static final double PARALLEL = 1e-9;
    /** A turning box is looked at every time that its furthest point has gone this far, or further where there is room. */
    private static final int STRIDE = 2 * Box.MM;

    private Sweep() {}

    /** How far the mover can go along the unit vector, up to {@code limit}. */
    public static double room(Box mover, double east, double north, Box obstacle, double limit) {
        double apartEast = (double) obstacle.x() - mover.x();
        double apartNorth = (double) obstacle.y() - mover.y();
        double bite = Double.NEGATIVE_INFINITY;
        double touch = Double.NEGATIVE_INFINITY;
        double part = Double.POSITIVE_INFINITY;
        double shallowest = Double.POSITIVE_INFINITY;
        boolean deeper = false;
        // Boxes that stand square to each other have their axes in common.
        int axes = (mover.facing() - obstacle.facing()) % Facing.QUARTER == 0 ? 2 : 4;
        for (int axis = 0; axis < axes; axis++) {
            int bearing = (axis < 2 ? mover.facing() : obstacle.facing()) + axis % 2 * Facing.QUARTER;
            double sin = Facing.sin(bearing);
            double cos = Facing.cos(bearing);
            double speed = east * sin + north * cos;
            double apart = (apartEast * sin + apartNorth * cos) * Math.copySign(1, speed);
            double size = mover.extent(sin, cos) + obstacle.extent(sin, cos);
            double depth = size - Math.abs(apart);
            speed = Math.abs(speed);
            if (speed > PARALLEL) {
                bite = Math.max(bite, (apart - size + SLACK) / speed);
                touch = Math.max(touch, (apart - size) / speed);
                part = Math.min(part, (apart + size - SLACK) / speed);
            } else if (depth <= SLACK) {
                return limit;
            }
            if (bite >= limit || bite >= part || part <= 0) {
                return limit;
            }
            if (depth < shallowest) {
                shallowest = depth;
                deeper = speed > PARALLEL && apart > 0;
            }
        }
        return bite < 0 && !deeper ? limit : Math.max(0, touch);
    }

    /**
     * How much of a turn about a pivot is free, with the angle's sign.
     *
     * @param gap the space round the box at some angle; never more than the true distance to an obstacle
     */
    public static int turn(Box mover, Point pivot, int angle, ToDoubleFunction<Box> gap) {
        double radius = pivot.distanceTo(mover.centre()) + mover.bound();
        int sign = Integer.signum(angle);
        double space = gap.applyAsDouble(mover);
        double floor = Math.min(-SLACK, space - 1);
        int free = 0;
        while (free < Math.abs(angle)) {
            int next = Math.min(
                    Math.abs(angle),
                    free + Math.max(1, Facing.angle(Math.min(Math.max(space, STRIDE), 4 * radius), radius)));
            space = gap.applyAsDouble(mover.rotated(pivot, sign * next));
            if (space < floor) {
                while (free + 1 < next && gap.applyAsDouble(mover.rotated(pivot, sign * (free + 1))) >= floor) {
                    free++;
                }
                break;
            }
            free = next;
        }
        return sign * free;
    }
}
