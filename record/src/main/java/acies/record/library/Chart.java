package acies.record.library;

import acies.engine.data.BadInput;
import acies.engine.data.Faults;
import acies.engine.data.Node;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.geometry.Point;
import acies.table.geometry.Scale;
import acies.table.ground.Feature;
import acies.table.ground.Ground;
import acies.table.ground.Outline;
import acies.table.ground.Shapes;
import acies.table.ground.Soil;
import acies.table.ground.TerrainKind;
import acies.table.scenario.Tabletop;
import java.util.List;
import java.util.stream.Stream;

/** Reads places and terrain as scenarios give them: in the ruleset's unit, east and north from the south-west corner. */
final class Chart {
    private static final List<String> FEATURE_KEYS =
            List.of("kind", "name", "at", "size", "facing", "line", "width", "outline");
    private static final int MOST_FEATURES = 500;
    private static final int MOST_POINTS = 200;

    private final Tabletop tabletop;
    private final Scale scale;
    private final double width;
    private final double depth;
    private final Soil soil;

    /** With a wrong size, the largest table is taken, so that the rest of the file can still be checked. */
    Chart(Tabletop tabletop, Node table, Faults faults) {
        faults.check(() -> table.allow(List.of("width", "depth", "soil")));
        this.tabletop = tabletop;
        this.scale = tabletop.scale();
        double longest = Math.floor(scale.in((double) Tabletop.LONGEST * Box.MM));
        this.width = faults.orElse(
                longest, () -> table.get("width", tabletop.width()).number(1, longest));
        this.depth = faults.orElse(
                longest, () -> table.get("depth", tabletop.depth()).number(1, longest));
        this.soil = faults.orElse(Soil.GRASS, () -> table.get("soil", "grass").choice(Soil.class));
    }

    double width() {
        return width;
    }

    double depth() {
        return depth;
    }

    /** Terrain may run some way off the table. */
    Point point(Node pair) {
        List<Node> both = pair(pair);
        return new Point(
                scale.of(both.get(0).number(-width, 2 * width) - width / 2),
                scale.of(both.get(1).number(-depth, 2 * depth) - depth / 2));
    }

    /** A place that is on the table. */
    Point spot(Node pair) {
        pair(pair).get(0).number(0, width);
        pair(pair).get(1).number(0, depth);
        return point(pair);
    }

    /** A rectangle between two corners, facing away from a side's edge. */
    Box zone(Node zone, int home) {
        zone.allow(List.of("from", "to"));
        List<Box> corners = Stream.of("from", "to")
                .map(corner -> Box.at(spot(zone.get(corner)), 0, 0, 0))
                .toList();
        Box box = Box.around(corners, Facing.opposite(home));
        if (box.width() == 0 || box.depth() == 0) {
            throw zone.fault("'from' and 'to' must be opposite corners");
        }
        return box;
    }

    private static List<Node> pair(Node pair) {
        if (!pair.isList() || pair.items().size() != 2) {
            throw pair.fault("expected two numbers, such as [12, 30]");
        }
        return pair.items();
    }

    static int facing(Node degrees) {
        return Facing.ofDegrees(degrees.number(-360, 360));
    }

    /** A mirror has each feature twice: as written, and after a half turn. */
    Ground ground(Node terrain, boolean mirror, Faults faults) {
        if (terrain.items().size() > MOST_FEATURES) {
            throw terrain.fault("a table may have at most " + MOST_FEATURES + " features");
        }
        List<Feature> features = faults.each(terrain.items(), feature -> feature(feature, faults)).stream()
                .flatMap(feature -> mirror ? Stream.of(feature, feature.turned()) : Stream.of(feature))
                .toList();
        return new Ground(scale.of(width), scale.of(depth), soil, features);
    }

    private Feature feature(Node feature, Faults faults) {
        faults.check(() -> feature.allow(FEATURE_KEYS));
        TerrainKind kind = feature.get("kind").choice(tabletop.terrain());
        try {
            return new Feature(kind, feature.get("name", "").text(), outline(feature, kind));
        } catch (BadInput problem) {
            throw problem.at(feature.place());
        }
    }

    private Outline outline(Node feature, TerrainKind kind) {
        if (Stream.of("at", "line", "outline").filter(feature::has).count() != 1) {
            throw feature.fault("give one of 'at' with 'size', 'line' with 'width', or 'outline'");
        }
        if (feature.has("outline")) {
            return Shapes.polygon(points(feature.get("outline")));
        }
        if (feature.has("line")) {
            return Shapes.strip(points(feature.get("line")), length(feature.get("width")));
        }
        List<Node> size = pair(feature.get("size"));
        Box box = Box.at(
                point(feature.get("at")), facing(feature.get("facing", 0)), length(size.get(0)), length(size.get(1)));
        return switch (kind.look()) {
            case VILLAGE, FORT, FORD, WALL, TRENCH, ROAD -> Shapes.rectangle(box);
            default -> Shapes.oval(box);
        };
    }

    private List<Point> points(Node list) {
        if (list.items().size() < 2 || list.items().size() > MOST_POINTS) {
            throw list.fault("expected from 2 to " + MOST_POINTS + " points");
        }
        return list.items().stream().map(this::point).toList();
    }

    int length(Node length) {
        return scale.of(length.number(0.1, 2 * Math.max(width, depth)));
    }
}
