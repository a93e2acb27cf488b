package acies.table.ground;

import acies.table.geometry.Aspect;
import acies.table.geometry.Box;
import acies.table.geometry.Point;
import acies.table.geometry.Sweep;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The table with its terrain. It never changes, and is shared by every copy of a battle. */
public final class Ground {
    /** On one hill, a base is uphill of another when the line between them climbs at least this share of the way. */
    private static final double SLOPE = 0.3;

    private final Box table;
    private final List<Box> edges;
    private final Soil soil;
    private final Feature[] features;
    private final List<Barrier> barriers;

    public Ground(int width, int depth, Soil soil, List<Feature> features) {
        this(Box.at(Point.CENTRE, 0, width, depth), soil, features, barriers(features));
    }

    private Ground(Box table, Soil soil, List<Feature> features, List<Barrier> barriers) {
        this.table = table;
        this.edges = Arrays.stream(Aspect.values())
                .map(edge -> edge.bearing(0))
                .map(bearing -> table.moved(bearing, 2 * table.extent(bearing), 0))
                .toList();
        this.soil = soil;
        this.features = features.toArray(Feature[]::new);
        this.barriers = barriers;
    }

    private static List<Barrier> barriers(List<Feature> features) {
        List<Outline> fords = features.stream()
                .filter(feature -> feature.kind().crossing())
                .map(Feature::outline)
                .toList();
        return features.stream()
                .filter(feature -> feature.kind().impassable())
                .flatMap(feature -> Shapes.without(feature.outline(), fords).stream())
                .map(Barrier::of)
                .toList();
    }

    public Box table() {
        return table;
    }

    /** What lies beyond each of the table's four edges. */
    public List<Box> edges() {
        return edges;
    }

    public Soil soil() {
        return soil;
    }

    public List<Feature> features() {
        return List.of(features);
    }

    /** The space between a box and the nearest table edge; negative when it hangs over. */
    public double margin(Box box) {
        return Math.min(
                table.halfWidth() - Math.abs(box.x()) - box.extentEast(),
                table.halfDepth() - Math.abs(box.y()) - box.extentNorth());
    }

    /** How far a box can go along a unit vector, up to {@code limit}, before it reaches a table edge. */
    public double roomToEdge(Box box, double east, double north, double limit) {
        return Math.min(
                room(table.halfWidth() - box.extentEast(), box.x(), east, limit),
                room(table.halfDepth() - box.extentNorth(), box.y(), north, limit));
    }

    private static double room(double bound, int at, double speed, double limit) {
        double space = bound - (speed < 0 ? -at : at);
        double wanted = Math.abs(speed) * limit;
        return wanted < 1 || wanted <= space + Sweep.SLACK ? limit : Math.max(0, space / Math.abs(speed));
    }

    /** Whether a base may stand here: wholly on the table, and clear of impassable ground. */
    public boolean holds(Box box) {
        for (int i = 0; i < barriers.size(); i++) {
            if (barriers.get(i).bars(box)) {
                return false;
            }
        }
        return margin(box) >= -Box.TOUCH;
    }

    /** The edges of impassable ground that may lie within a distance of a point. */
    public List<Box> banksNear(Point point, int distance) {
        List<Box> near = List.of();
        for (int i = 0; i < barriers.size(); i++) {
            Barrier barrier = barriers.get(i);
            if (barrier.outline().isNear(point, point, distance)) {
                near = new ArrayList<>(near);
                for (Box bank : barrier.banks()) {
                    if (bank.distanceTo(point) <= distance) {
                        near.add(bank);
                    }
                }
            }
        }
        return near;
    }

    /** The topmost terrain of a wanted kind under a point, or null. */
    public @Nullable Feature at(Point point, Predicate<TerrainKind> wanted) {
        for (int i = features.length - 1; i >= 0; i--) {
            Feature feature = features[i];
            if (feature.outline().mayContain(point)
                    && wanted.test(feature.kind())
                    && feature.outline().contains(point)) {
                return feature;
            }
        }
        return null;
    }

    /** The topmost terrain of a wanted kind that a line starts in, ends in or crosses, or null. */
    public @Nullable Feature along(Point from, Point to, Predicate<TerrainKind> wanted) {
        for (int i = features.length - 1; i >= 0; i--) {
            Feature feature = features[i];
            if (feature.outline().isNear(from, to, 0)
                    && wanted.test(feature.kind())
                    && (feature.outline().contains(from) || feature.outline().isCrossedBy(from, to))) {
                return feature;
            }
        }
        return null;
    }

    /** A quick test that is false only when no terrain of a wanted kind is within a margin of a line. */
    public boolean mayMeet(Point from, Point to, int margin, Predicate<TerrainKind> wanted) {
        for (Feature feature : features) {
            if (feature.outline().isNear(from, to, margin) && wanted.test(feature.kind())) {
                return true;
            }
        }
        return false;
    }

    /** Whether terrain stands between two points. What either is in, or on, does not hide it. */
    public boolean hides(Point from, Point to) {
        for (Feature feature : features) {
            if (feature.kind().blocksSight() && feature.outline().parts(from, to)) {
                return true;
            }
        }
        return false;
    }

    /** Whether one point is up a slope from another. A hill rises from its edge to its middle. */
    public boolean isUphill(Point upper, Point lower) {
        return slope(upper, lower) > 0;
    }

    /** 1 where the first point is uphill of the second, -1 where it is downhill, and otherwise 0. */
    public int slope(Point upper, Point lower) {
        double climb = 0;
        for (Feature feature : features) {
            if (feature.kind().height() > 0) {
                Outline hill = feature.outline();
                boolean up = hill.contains(upper);
                boolean down = hill.contains(lower);
                if (up || down) {
                    climb += (up ? 1 : -1) * hill.distanceToEdge(upper) - (down ? 1 : -1) * hill.distanceToEdge(lower);
                }
            }
        }
        return Math.abs(climb) > SLOPE * upper.distanceTo(lower) ? (int) Math.signum(climb) : 0;
    }

    /** The line between two points, priced by what each kind of terrain multiplies a distance by. */
    public Going going(Point from, Point to, ToDoubleFunction<TerrainKind> drag) {
        List<Feature> met = List.of();
        for (Feature feature : features) {
            if (feature.outline().isNear(from, to, 0) && drag.applyAsDouble(feature.kind()) != 1) {
                met = new ArrayList<>(met);
                met.add(feature);
            }
        }
        return new Going(from, to, met, drag);
    }

    public Ground turned() {
        return new Ground(
                table,
                soil,
                Arrays.stream(features).map(Feature::turned).toList(),
                barriers.stream()
                        .map(barrier -> Barrier.of(barrier.outline().turned()))
                        .toList());
    }
}
