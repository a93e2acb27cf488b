package acies.table.geometry;

/** How far a box can travel before it meets another. Boxes that only brush each other slide past. */
public final class Sweep {
    /** How deep a brush may go: well within the contact tolerance, so that rounding never makes it an overlap. */
    public static final int SLACK = Box.TOUCH / 2;

    private static final double PARALLEL = 1e-9;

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
        int axes = mover.isSquareTo(obstacle) ? 2 : 4;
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

    /** How much of a turn about a pivot is free, with the angle's sign. Boxes that already brush may go no deeper. */
    public static int turn(Box mover, Point pivot, int angle, Box obstacle) {
        int sign = Integer.signum(angle);
        double floor = Math.min(-SLACK, mover.gap(obstacle) - 1);
        Box box = mover;
        for (int made = 0; ; ) {
            made += Math.max(1, parted(box, pivot, sign, obstacle, floor));
            if (made > Math.abs(angle)) {
                return angle;
            }
            box = mover.rotated(pivot, sign * made);
            if (box.gap(obstacle) < floor) {
                return sign * (made - 1);
            }
        }
    }

    /** The angle at which the edge that now best parts two boxes ceases to do so. */
    private static int parted(Box mover, Point pivot, int sign, Box obstacle, double floor) {
        Box wall = obstacle;
        int outward = 0;
        double widest = Double.NEGATIVE_INFINITY;
        for (int axis = 0; axis < 4; axis++) {
            Box own = axis < 2 ? obstacle : mover;
            Box other = axis < 2 ? mover : obstacle;
            int bearing = own.facing() + axis % 2 * Facing.QUARTER;
            double apart = own.centre().along(bearing, other.centre());
            double gap = Math.abs(apart) - (axis % 2 == 0 ? own.halfDepth() : own.halfWidth()) - other.extent(bearing);
            if (gap > widest) {
                widest = gap;
                wall = own;
                outward = apart < 0 ? bearing + Facing.HALF : bearing;
            }
        }
        // Seen from the mover, it is the obstacle that turns, and the other way.
        return wall.equals(obstacle)
                ? swing(mover, pivot, sign, outward, widest - floor)
                : swing(obstacle, pivot, -sign, outward, widest - floor);
    }

    /** The angle at which a turning box first gives up so much room to a wall that faces it on a bearing. */
    private static int swing(Box box, Point pivot, int sign, int outward, double room) {
        double out = pivot.along(outward, box.centre());
        double along = pivot.along(outward + Facing.QUARTER, box.centre());
        double sin = Facing.sin(box.facing() - outward);
        double cos = Facing.cos(box.facing() - outward);
        double wall = out - box.extent(outward) - Math.max(1, room);
        double soonest = 0;
        for (int corner = 0; corner < 4; corner++) {
            double ahead = corner < 2 ? box.halfDepth() : -box.halfDepth();
            double aside = corner % 2 == 0 ? box.halfWidth() : -box.halfWidth();
            double height = out + ahead * cos - aside * sin;
            double fall = sign * (along + ahead * sin + aside * cos);
            // Where its circle cuts the wall, as the cotangent of half the angle.
            double chord = height * height + fall * fall - wall * wall;
            if (chord > 0) {
                soonest = Math.max(soonest, (Math.sqrt(chord) + fall) / (height - wall));
            }
        }
        return soonest == 0 ? Facing.FULL : Facing.of(2 * soonest, soonest * soonest - 1);
    }
}
