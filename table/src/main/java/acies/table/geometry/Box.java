package acies.table.geometry;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A rectangle, given by its centre and the way its front faces. */
public final class Box {
    public static final int MM = 1000;

    /** The one contact tolerance: bases this close touch, and bases no deeper than this in each other do not overlap. */
    public static final int TOUCH = MM / 2;

    private static final int ROUNDING = 20;

    private final int x;
    private final int y;
    private final int facing;
    private final int halfWidth;
    private final int halfDepth;
    // Nearly every question about a box needs these.
    private final double sin;
    private final double cos;

    public Box(int x, int y, int facing, int halfWidth, int halfDepth) {
        this.x = x;
        this.y = y;
        this.facing = facing;
        this.halfWidth = halfWidth;
        this.halfDepth = halfDepth;
        this.sin = Facing.sin(facing);
        this.cos = Facing.cos(facing);
    }

    public static Box at(Point centre, int facing, int width, int depth) {
        return new Box(centre.x(), centre.y(), Facing.normal(facing), width / 2, depth / 2);
    }

    /** The smallest box with this facing that holds all the others. */
    public static Box around(List<Box> boxes, int facing) {
        Box first = boxes.get(0);
        if (boxes.size() == 1 && first.facing == facing) {
            return first;
        }
        double sin = Facing.sin(facing);
        double cos = Facing.cos(facing);
        double front = Double.NEGATIVE_INFINITY;
        double right = front;
        double rear = Double.POSITIVE_INFINITY;
        double left = rear;
        for (int i = 0; i < boxes.size(); i++) {
            Box box = boxes.get(i);
            double ahead = ((double) box.x - first.x) * sin + ((double) box.y - first.y) * cos;
            double aside = ((double) box.x - first.x) * cos - ((double) box.y - first.y) * sin;
            double deep = box.facing == facing ? box.halfDepth : box.extent(facing);
            double wide = box.facing == facing ? box.halfWidth : box.extent(facing + Facing.QUARTER);
            front = Math.max(front, ahead + deep);
            rear = Math.min(rear, ahead - deep);
            right = Math.max(right, aside + wide);
            left = Math.min(left, aside - wide);
        }
        Point centre = first.centre().step(facing, (front + rear) / 2, (right + left) / 2);
        return at(centre, facing, (int) Math.rint(right - left), (int) Math.rint(front - rear));
    }

    public int x() {
        return x;
    }

    public int y() {
        return y;
    }

    public int facing() {
        return facing;
    }

    public int halfWidth() {
        return halfWidth;
    }

    public int halfDepth() {
        return halfDepth;
    }

    public Point centre() {
        return new Point(x, y);
    }

    public int width() {
        return 2 * halfWidth;
    }

    public int depth() {
        return 2 * halfDepth;
    }

    /** The point so far ahead of the centre and to its right. */
    public Point point(double ahead, double aside) {
        return Point.near(x + (ahead * sin + aside * cos), y + (ahead * cos - aside * sin));
    }

    public Point front() {
        return point(halfDepth, 0);
    }

    /** Clockwise from the front left. */
    public List<Point> corners() {
        return List.of(
                point(halfDepth, -halfWidth),
                point(halfDepth, halfWidth),
                point(-halfDepth, halfWidth),
                point(-halfDepth, -halfWidth));
    }

    /** How far a point is ahead of the centre. */
    public double ahead(Point point) {
        return ((double) point.x() - x) * sin + ((double) point.y() - y) * cos + 0.0;
    }

    /** How far a point is to the right of the centre. */
    public double aside(Point point) {
        return ((double) point.x() - x) * cos - ((double) point.y() - y) * sin + 0.0;
    }

    /** How far the box reaches from its centre along a bearing. */
    public double extent(int bearing) {
        int angle = bearing - facing;
        return halfDepth * Math.abs(Facing.cos(angle)) + halfWidth * Math.abs(Facing.sin(angle));
    }

    /** The same along a unit vector. */
    public double extent(double east, double north) {
        return halfDepth * Math.abs(east * sin + north * cos) + halfWidth * Math.abs(east * cos - north * sin);
    }

    public double extentEast() {
        return halfDepth * Math.abs(sin) + halfWidth * Math.abs(cos);
    }

    public double extentNorth() {
        return halfDepth * Math.abs(cos) + halfWidth * Math.abs(sin);
    }

    /** No point of the box is further than this from its centre. */
    public int bound() {
        return halfWidth + halfDepth;
    }

    public Box movedTo(Point centre, int newFacing) {
        return new Box(centre.x(), centre.y(), Facing.normal(newFacing), halfWidth, halfDepth);
    }

    public Box moved(int bearing, double ahead, double aside) {
        return movedTo(centre().step(bearing, ahead, aside), facing);
    }

    public Box rotated(Point pivot, int angle) {
        return movedTo(pivot.step(angle, (double) y - pivot.y(), (double) x - pivot.x()), facing + angle);
    }

    public Box grown(int margin) {
        return new Box(x, y, facing, halfWidth + margin, halfDepth + margin);
    }

    /** Another size, with the middle of the front edge where it is. */
    public Box reshaped(int width, int depth) {
        return at(point(halfDepth - depth / 2.0, 0), facing, width, depth);
    }

    /** The clear space between the two along a bearing; negative where their shadows overlap. */
    public double gapAlong(int bearing, Box other) {
        return Math.abs(centre().along(bearing, other.centre())) - (extent(bearing) + other.extent(bearing));
    }

    /** At most the distance between them; when they overlap, minus its depth. */
    public double gap(Box other) {
        double east = (double) other.x - x;
        double north = (double) other.y - y;
        double along = Math.abs(cosTo(other));
        double across = Math.abs(sinTo(other));
        double own = gapOnOwnAxes(east, north, along, across, other);
        double its = other.gapOnOwnAxes(east, north, along, across, this);
        return Math.max(own, its);
    }

    /** A quick test that is false only when the gap is wider. */
    public boolean isNear(Box other, double gap) {
        return gapOnOwnAxes(
                        (double) other.x - x,
                        (double) other.y - y,
                        Math.abs(cosTo(other)),
                        Math.abs(sinTo(other)),
                        other)
                <= gap;
    }

    /** Whether their edges are parallel. */
    boolean isSquareTo(Box other) {
        return (other.facing - facing) % Facing.QUARTER == 0;
    }

    private double cosTo(Box other) {
        return cos * other.cos + sin * other.sin;
    }

    private double sinTo(Box other) {
        return cos * other.sin - sin * other.cos;
    }

    private double gapOnOwnAxes(double east, double north, double along, double across, Box other) {
        double ahead =
                Math.abs(east * sin + north * cos) - (halfDepth + other.halfDepth * along + other.halfWidth * across);
        double aside =
                Math.abs(east * cos - north * sin) - (halfWidth + other.halfDepth * across + other.halfWidth * along);
        return Math.max(ahead, aside);
    }

    private boolean isDeeperThan(Box other, int gap) {
        return isNear(other, gap) && gap(other) < gap;
    }

    public boolean overlaps(Box other) {
        return isDeeperThan(other, -TOUCH);
    }

    /** Too deep in another to be put there. The limit is short of an overlap, so that later rounding cannot make it one. */
    public boolean crowds(Box other) {
        return isDeeperThan(other, ROUNDING - TOUCH);
    }

    /** Corners count. */
    public boolean touches(Box other) {
        return isNear(other, TOUCH) && other.isNear(this, TOUCH);
    }

    /** Whether the two face one way and share some edge. */
    public boolean isFlushWith(Box other) {
        // One test, which is seldom passed, costs less than three that are hard to foretell.
        int reach = bound() + other.bound();
        if (((reach - Math.abs(x - other.x)) | (reach - Math.abs(y - other.y)) | -(facing ^ other.facing)) < 0) {
            return false;
        }
        double beyond = Math.abs(ahead(other.centre())) - (halfDepth + other.halfDepth);
        double beside = Math.abs(aside(other.centre())) - (halfWidth + other.halfWidth);
        return beyond <= TOUCH && beside <= TOUCH && (beyond < -TOUCH || beside < -TOUCH);
    }

    /** The square of at most the distance between them: exact when they stand square to each other. */
    public double leastSquareTo(Box other) {
        double along = Math.abs(cosTo(other));
        double across = Math.abs(sinTo(other));
        double beyond = beyond(ahead(other.centre()), halfDepth + other.halfDepth * along + other.halfWidth * across);
        double beside = beyond(aside(other.centre()), halfWidth + other.halfDepth * across + other.halfWidth * along);
        return beyond * beyond + beside * beside;
    }

    public Point nearestTo(Point point) {
        return point(clamp(ahead(point), halfDepth), clamp(aside(point), halfWidth));
    }

    public double distanceTo(Point point) {
        return length(beyond(ahead(point), halfDepth), beyond(aside(point), halfWidth));
    }

    /** How far its furthest corner is from a point. */
    public double furthestFrom(Point point) {
        return length(Math.abs(ahead(point)) + halfDepth, Math.abs(aside(point)) + halfWidth);
    }

    private static double length(double ahead, double aside) {
        return Math.sqrt(ahead * ahead + aside * aside);
    }

    /** Between the nearest points. */
    public int distanceTo(Box other) {
        if (isSquareTo(other)) {
            return (int) Math.sqrt(leastSquareTo(other));
        }
        return gap(other) <= 0 ? 0 : (int) Math.sqrt(Math.min(squareToCorners(other), other.squareToCorners(this)));
    }

    /** Whether {@link #distanceTo(Box)} is at most a distance. Most pairs are told without finding it. */
    public boolean isWithin(Box other, int distance) {
        double beyond = centre().distanceTo(other.centre()) - distance;
        if (beyond <= Math.min(halfWidth, halfDepth) + Math.min(other.halfWidth, other.halfDepth)) {
            return true;
        }
        return beyond <= bound() + other.bound()
                && (distanceTo(other.centre()) <= distance || distanceTo(other) <= distance);
    }

    private double squareToCorners(Box other) {
        double ahead = ahead(other.centre());
        double aside = aside(other.centre());
        double along = cosTo(other);
        double across = sinTo(other);
        double least = Double.POSITIVE_INFINITY;
        for (int corner = 0; corner < 4; corner++) {
            double forward = corner < 2 ? other.halfDepth : -other.halfDepth;
            double right = corner % 2 == 0 ? other.halfWidth : -other.halfWidth;
            double beyond = beyond(ahead + forward * along - right * across, halfDepth);
            double beside = beyond(aside + forward * across + right * along, halfWidth);
            double square = beyond * beyond + beside * beside;
            least = Math.min(least, square);
        }
        return least;
    }

    /** Which edge looks out on a point, with the ground divided at 45 degrees from the corners. */
    public Aspect aspectOf(Point point) {
        double ahead = ahead(point);
        double aside = aside(point);
        return aspect(ahead, aside, Math.abs(ahead) - halfDepth, Math.abs(aside) - halfWidth);
    }

    /** Which edge another box lies against. At a corner, the front or rear. */
    public Aspect edgeToward(Box other) {
        return aspect(
                ahead(other.centre()),
                aside(other.centre()),
                gapAlong(facing, other),
                gapAlong(facing + Facing.QUARTER, other));
    }

    private static Aspect aspect(double ahead, double aside, double beyond, double beside) {
        if (beyond + TOUCH >= beside) {
            return ahead >= 0 ? Aspect.FRONT : Aspect.REAR;
        }
        return aside >= 0 ? Aspect.RIGHT : Aspect.LEFT;
    }

    /** The length of edge along which the two lie flush; 0 if they meet only at a corner or not at all. */
    public int contact(Box other) {
        if (!isSquareTo(other)) {
            return 0;
        }
        boolean crosswise = (other.facing - facing) % Facing.HALF != 0;
        int deep = crosswise ? other.halfWidth : other.halfDepth;
        int wide = crosswise ? other.halfDepth : other.halfWidth;
        double beyond = Math.abs(ahead(other.centre())) - (halfDepth + deep);
        double beside = Math.abs(aside(other.centre())) - (halfWidth + wide);
        if (Math.max(beyond, beside) > TOUCH) {
            return 0;
        }
        double length = beyond >= beside
                ? Math.min(-beside, 2 * Math.min(halfWidth, wide))
                : Math.min(-beyond, 2 * Math.min(halfDepth, deep));
        return length <= TOUCH ? 0 : (int) Math.rint(length);
    }

    /** Whether some of the other lies straight ahead of the front edge. */
    public boolean hasAhead(Box other) {
        Point there = other.centre();
        return ahead(there) > 0
                && Math.abs(aside(there))
                                - halfWidth
                                - other.halfDepth * Math.abs(sinTo(other))
                                - other.halfWidth * Math.abs(cosTo(other))
                        < -TOUCH;
    }

    /** Whether some of the other lies in front, within this angle outward from each front corner. */
    public boolean hasInArc(Box other, int angle) {
        Point target = other.centre();
        return reaches(other, front(), facing, target)
                && reaches(other, point(halfDepth, halfWidth), facing + angle - Facing.QUARTER, target)
                && reaches(other, point(halfDepth, -halfWidth), facing - angle + Facing.QUARTER, target);
    }

    private static boolean reaches(Box other, Point from, int bearing, Point target) {
        return from.along(bearing, target) + other.extent(bearing) > TOUCH;
    }

    /** Where it is after half a turn of the table. */
    public Box turned() {
        return movedTo(centre().turned(), facing + Facing.HALF);
    }

    private static double clamp(double value, int limit) {
        return Math.max(-limit, Math.min(limit, value));
    }

    /** How far an offset lies past a limit either way, or 0. It has no branch to mispredict. */
    private static double beyond(double offset, double limit) {
        double past = Math.abs(offset) - limit;
        return (past + Math.abs(past)) / 2;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Box box
                && x == box.x
                && y == box.y
                && facing == box.facing
                && halfWidth == box.halfWidth
                && halfDepth == box.halfDepth;
    }

    @Override
    public int hashCode() {
        return Objects.hash(x, y, facing, halfWidth, halfDepth);
    }

    @Override
    public String toString() {
        return width() + " by " + depth() + " at " + x + ", " + y + " facing " + facing;
    }
}
