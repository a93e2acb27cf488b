package acies.table.ground;

import acies.table.geometry.Box;
import acies.table.geometry.Point;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.locationtech.jts.algorithm.RayCrossingCounter;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.geom.Polygon;

/** A closed shape on the table. */
public final class Outline {
    static final GeometryFactory SHAPES = new GeometryFactory();

    private final List<Point> points;
    private final Coordinate[] ring;

    // The rectangle that holds it.
    private final double middleEast;
    private final double middleNorth;
    private final double halfWidth;
    private final double halfDepth;

    private final Point centre;
    /** Circles about the centre, one wholly within it and one round it, settle most questions without a walk of the ring. */
    private final double inner;

    private final double outer;

    public Outline(List<Point> points) {
        this.points = List.copyOf(points);
        this.ring = new Coordinate[points.size() + 1];
        Arrays.setAll(ring, i -> coordinate(points.get(i % points.size())));
        Envelope envelope = new Envelope();
        Arrays.stream(ring).forEach(envelope::expandToInclude);
        this.middleEast = (envelope.getMinX() + envelope.getMaxX()) / 2;
        this.middleNorth = (envelope.getMinY() + envelope.getMaxY()) / 2;
        this.halfWidth = envelope.getWidth() / 2;
        this.halfDepth = envelope.getHeight() / 2;
        this.centre = Point.near(middleEast, middleNorth);
        this.inner = encloses(centre) ? distanceToEdge(centre) - 1 : 0;
        this.outer = points.stream().mapToDouble(centre::distanceTo).max().orElse(0) + 1;
    }

    static Coordinate coordinate(Point point) {
        return new Coordinate(point.x(), point.y());
    }

    /** To the millimetre, since JTS does not promise the same last digit on every machine. */
    static Outline of(Polygon polygon) {
        Coordinate[] ring = polygon.getExteriorRing().getCoordinates();
        return new Outline(Arrays.stream(ring, 0, ring.length - 1)
                .map(corner -> Point.near(Math.rint(corner.x / Box.MM) * Box.MM, Math.rint(corner.y / Box.MM) * Box.MM))
                .toList());
    }

    Polygon polygon() {
        return SHAPES.createPolygon(ring);
    }

    public List<Point> points() {
        return points;
    }

    /** The middle of the rectangle that holds it. */
    public Point centre() {
        return centre;
    }

    boolean mayContain(Point point) {
        return Math.max(Math.abs(point.x() - middleEast) - halfWidth, Math.abs(point.y() - middleNorth) - halfDepth)
                <= 0;
    }

    public boolean contains(Point point) {
        return mayContain(point) && (centre.distanceTo(point) < inner || encloses(point));
    }

    private boolean encloses(Point point) {
        return RayCrossingCounter.locatePointInRing(coordinate(point), ring) != Location.EXTERIOR;
    }

    /** Whether the line between two points that are both outside it passes through it. */
    boolean parts(Point from, Point to) {
        if (!isNear(from, to, 0)) {
            return false;
        }
        double miss = Math.sqrt(squareToLine(centre, from.x(), from.y(), to.x(), to.y()));
        return miss < outer && !contains(from) && !contains(to) && (miss < inner || isCrossedBy(from, to));
    }

    /** JTS would take a root for every side, and slopes are asked about in every fight. */
    public double distanceToEdge(Point point) {
        double least = Double.POSITIVE_INFINITY;
        for (int i = 1; i < ring.length; i++) {
            least = Math.min(least, squareToLine(point, ring[i - 1].x, ring[i - 1].y, ring[i].x, ring[i].y));
        }
        return Math.sqrt(least);
    }

    /** The square of the distance from a point to the line between two others. */
    private static double squareToLine(Point point, double fromX, double fromY, double toX, double toY) {
        double east = toX - fromX;
        double north = toY - fromY;
        double x = point.x() - fromX;
        double y = point.y() - fromY;
        double share = Math.max(0, Math.min(1, (x * east + y * north) / Math.max(1, east * east + north * north)));
        x -= share * east;
        y -= share * north;
        return x * x + y * y;
    }

    /** False only when the line between the points certainly misses it. */
    boolean isNear(Point from, Point to, int margin) {
        double east = (double) to.x() - from.x();
        double north = (double) to.y() - from.y();
        double apartEast = middleEast - from.x() - east / 2;
        double apartNorth = middleNorth - from.y() - north / 2;
        double wide = halfWidth + margin;
        double deep = halfDepth + margin;
        return Math.max(
                                Math.abs(apartEast) - wide - Math.abs(east) / 2,
                                Math.abs(apartNorth) - deep - Math.abs(north) / 2)
                        <= 0
                && Math.abs(apartEast * north - apartNorth * east)
                        <= wide * Math.abs(north) + deep * Math.abs(east) + 1;
    }

    /** Reports each share of the way, from 0 to 1, at which the line crosses the edge. */
    void crossings(Point from, Point to, DoubleConsumer found) {
        double east = (double) to.x() - from.x();
        double north = (double) to.y() - from.y();
        double before = (ring[0].x - from.x()) * north - (ring[0].y - from.y()) * east;
        for (int i = 1; i < ring.length; i++) {
            double after = (ring[i].x - from.x()) * north - (ring[i].y - from.y()) * east;
            if ((before > 0) != (after > 0)) {
                double share = before / (before - after);
                double x = ring[i - 1].x + share * (ring[i].x - ring[i - 1].x) - from.x();
                double y = ring[i - 1].y + share * (ring[i].y - ring[i - 1].y) - from.y();
                double way = (x * east + y * north) / (east * east + north * north);
                if (way > 0 && way < 1) {
                    found.accept(way);
                }
            }
            before = after;
        }
    }

    /** Whether the line between the points enters or leaves it. */
    public boolean isCrossedBy(Point from, Point to) {
        if (!isNear(from, to, 0)) {
            return false;
        }
        boolean[] crossed = {false};
        crossings(from, to, way -> crossed[0] = true);
        return crossed[0];
    }

    public Outline turned() {
        return new Outline(points.stream().map(Point::turned).toList());
    }
}
