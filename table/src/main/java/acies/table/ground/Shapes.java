package acies.table.ground;

import acies.engine.data.BadInput;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.geometry.Point;
import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;

/** Makes outlines for terrain and for the shapes that show a player his reach. */
public final class Shapes {
    private static final int OVAL_POINTS = 24;

    private Shapes() {}

    /** An oval that fills the box, a little uneven, as hills and woods are. The same box gives the same oval. */
    public static Outline oval(Box box) {
        int phase = (box.halfWidth() / Box.MM * 37 + box.halfDepth() / Box.MM * 101) % Facing.FULL;
        List<Point> points = new ArrayList<>();
        for (int angle = 0; angle < Facing.FULL; angle += Facing.FULL / OVAL_POINTS) {
            double swell = 0.95 + 0.06 * Facing.sin(3 * angle + phase) + 0.04 * Facing.sin(5 * angle + 2 * phase);
            points.add(box.point(
                    swell * box.halfDepth() * Facing.cos(angle), swell * box.halfWidth() * Facing.sin(angle)));
        }
        return new Outline(points);
    }

    public static Outline rectangle(Box box) {
        return new Outline(box.corners());
    }

    /** A strip along a line, such as a stream or a wall. */
    public static Outline strip(List<Point> line, int width) {
        Geometry path = Outline.SHAPES.createLineString(
                line.stream().map(Outline::coordinate).toArray(Coordinate[]::new));
        Geometry strip = BufferOp.bufferOp(path, width / 2.0, new BufferParameters(2, BufferParameters.CAP_FLAT));
        if (!(strip instanceof Polygon polygon) || polygon.isEmpty() || polygon.getNumInteriorRing() > 0) {
            throw new BadInput("a line must have some length, and must not close on itself");
        }
        return Outline.of(polygon);
    }

    public static Outline polygon(List<Point> corners) {
        if (corners.size() < 3 || !new Outline(corners).polygon().isValid()) {
            throw new BadInput("an outline needs at least three corners, and must not cross itself");
        }
        return new Outline(corners);
    }

    /** All the ground within a distance of a box. */
    public static Outline around(Box box, int distance) {
        return Outline.of((Polygon) rectangle(box).polygon().buffer(distance));
    }

    /** The ground within a distance of the front edge, and within an angle outward from each front corner. */
    public static Outline arc(Box box, int distance, int angle) {
        Point left = box.corners().get(0);
        Point right = box.corners().get(1);
        int steps = 8;
        List<Point> points = new ArrayList<>(List.of(right, left));
        for (int i = steps; i >= 0; i--) {
            points.add(left.step(box.facing() - angle * i / steps, distance, 0));
        }
        for (int i = 0; i <= steps; i++) {
            points.add(right.step(box.facing() + angle * i / steps, distance, 0));
        }
        return new Outline(points);
    }

    /** What is left of an outline when others are cut out of it. */
    static List<Outline> without(Outline whole, List<Outline> cuts) {
        if (cuts.isEmpty()) {
            return List.of(whole);
        }
        Geometry left = whole.polygon().buffer(0);
        for (Outline cut : cuts) {
            left = left.difference(cut.polygon().buffer(0));
        }
        List<Outline> parts = new ArrayList<>();
        for (int i = 0; i < left.getNumGeometries(); i++) {
            if (left.getGeometryN(i) instanceof Polygon part && !part.isEmpty()) {
                parts.add(Outline.of(part));
            }
        }
        return parts;
    }
}
