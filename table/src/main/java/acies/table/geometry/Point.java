package acies.table.geometry;

public record Point(int x, int y) {
    public static final Point CENTRE = new Point(0, 0);

    /** Rounds half to even, which treats both halves of the table alike. */
    public static Point near(double x, double y) {
        return new Point((int) Math.rint(x), (int) Math.rint(y));
    }

    /** The point so far ahead and to the right, for one who stands here with this facing. */
    public Point step(int facing, double ahead, double aside) {
        double sin = Facing.sin(facing);
        double cos = Facing.cos(facing);
        return near(x + (ahead * sin + aside * cos), y + (ahead * cos - aside * sin));
    }

    /** How far the other point lies along a bearing from here. Adding zero keeps out a negative zero, whose sign would tell. */
    public double along(int bearing, Point other) {
        return ((double) other.x - x) * Facing.sin(bearing) + ((double) other.y - y) * Facing.cos(bearing) + 0.0;
    }

    public double distanceTo(Point other) {
        double east = (double) other.x - x;
        double north = (double) other.y - y;
        return Math.sqrt(east * east + north * north);
    }

    public int bearingTo(Point other) {
        return Facing.of((double) other.x - x, (double) other.y - y);
    }

    /** Where it is after half a turn of the table. */
    public Point turned() {
        return new Point(-x, -y);
    }
}
