package acies.app.print.map;

import static j2html.TagCreator.span;

import acies.engine.state.Side;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.geometry.Point;
import acies.table.geometry.Scale;
import acies.table.ground.Feature;
import acies.table.scenario.Objective;
import acies.table.scenario.Scenario;
import acies.table.troops.Stand;
import j2html.tags.DomContent;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A map, north up. Side a is dark and side b pale, so the two differ without colour. */
public final class TableMap {
    private static final String GUIDE = "#b9b4aa";
    private static final int MOST_GRID_LINES = 16;
    private static final double HEAD = 1.7;
    private static final double MARK = 4;

    private final Scenario scenario;
    private final Canvas canvas;
    private final List<Formation> formations;

    /** The view is the part of the table to show, and the room for it is in millimetres. */
    public TableMap(Scenario scenario, List<Formation> formations, Box view, double widest, double tallest) {
        this.scenario = scenario;
        this.formations = formations;
        this.canvas = new Canvas(view, widest, tallest);
        scenario.ground().features().forEach(feature -> TerrainArt.draw(canvas, feature));
        for (Objective objective : scenario.victory().objectives()) {
            Objective.Area area = objective.area();
            if (area != null) {
                canvas.draw(canvas.ring(area.outline()), "none", "#111111", 0.35, "1.5 .6 .3 .6");
                String name = "⚑ " + objective.ground();
                canvas.write(area.outline().get(0), name.length(), span(name).withClass("place"));
            }
        }
    }

    public static String ink(Side side) {
        return side.of("#8f1d17", "#1f5fbd");
    }

    private static String fill(Side side) {
        return side.of("#b3261e", "#e3edfb");
    }

    /** Lines at round distances from the south-west corner, by which troops and terrain are set out. */
    public TableMap grid() {
        Box table = scenario.ground().table();
        Scale scale = scenario.scale();
        double across = scale.in(table.width());
        double deep = scale.in(table.depth());
        int step = gridStep(Math.max(across, deep));
        Point corner = table.point(-table.halfDepth(), -table.halfWidth());
        for (int bearing : List.of(0, Facing.QUARTER)) {
            boolean north = bearing == 0;
            for (int mark = step; mark < (north ? deep : across); mark += step) {
                Point from = corner.step(bearing, scale.of(mark), 0);
                Point to = north ? from.step(0, 0, table.width()) : from.step(0, table.depth(), 0);
                canvas.draw(canvas.line(List.of(from, to)), "none", GUIDE, 0.1);
                String label = Integer.toString(mark);
                canvas.write(from, label.length(), span(label).withClass("tick"));
            }
        }
        return this;
    }

    /** Tables measured in inches come in feet, so sixes suit them better than fives. */
    private static int gridStep(double longest) {
        List<Integer> steps = longest % 12 == 0 ? List.of(1, 2, 6, 12, 24, 48, 120) : List.of(1, 2, 5, 10, 20, 50, 100);
        return steps.stream()
                .filter(step -> longest / step <= MOST_GRID_LINES)
                .findFirst()
                .orElse((int) Math.ceil(longest / MOST_GRID_LINES));
    }

    public TableMap zone(Side side, Box zone) {
        canvas.draw(canvas.ring(zone.corners()), "none", ink(side), 0.3, "2 1");
        return this;
    }

    /** Where troops stood before, or will come on. */
    public TableMap ghost(Side side, Box box) {
        canvas.draw(canvas.ring(box.corners()), "none", ink(side), 0.12, ".5 .4");
        return this;
    }

    /** A move that is too short to hold an arrowhead is left out. */
    public TableMap arrow(Side side, Point from, Point to, boolean flight) {
        double head = canvas.span(HEAD);
        if (from.distanceTo(to) > head) {
            int bearing = from.bearingTo(to);
            List<Point> tip = List.of(to, to.step(bearing, -head, head / 2), to.step(bearing, -head, -head / 2));
            canvas.draw(
                    canvas.line(List.of(from, to.step(bearing, -head, 0))),
                    "none",
                    ink(side),
                    0.4,
                    flight ? ".7 .6" : "none");
            canvas.draw(canvas.ring(tip), fill(side), ink(side), 0.2);
        }
        return this;
    }

    public TableMap cross(Side side, Point at) {
        canvas.draw(canvas.symbol(at, "m-1 -1l2 2m0 -2l-2 2"), "none", ink(side), 0.5);
        return this;
    }

    /** Draws the troops over all else. */
    public DomContent with(Map<Stand, Counter> counters, String description) {
        counters.forEach((piece, counter) -> {
            if (!piece.isLeader()) {
                troops(piece, counter);
            }
        });
        // In a great battle the marks would hide the troops.
        boolean roomy = formations.stream()
                        .filter(each -> !each.isLeader())
                        .mapToDouble(each -> (double) each.pieces().size()
                                * each.first().badge().start().width())
                        .average()
                        .orElse(0)
                > canvas.span(MARK);
        formations.stream()
                .filter(each -> roomy)
                .sorted(Comparator.comparing(Formation::isLeader))
                .forEach(formation -> mark(formation, counters));
        for (Feature feature : scenario.ground().features()) {
            if (!feature.name().isEmpty()) {
                TerrainArt.namePlace(canvas, feature.outline(), counters.values())
                        .ifPresent(place -> canvas.write(
                                place,
                                feature.name().length(),
                                span(feature.name()).withClass("place")));
            }
        }
        return canvas.finish(description);
    }

    /** Mounted troops have a diagonal, light troops a broken outline, and the front edge is heavy. */
    private void troops(Stand piece, Counter counter) {
        Box box = counter.box();
        Side side = piece.side();
        int ranks = Math.max(1, (counter.bases() + counter.files() - 1) / counter.files());
        double wide = (double) box.width() / counter.files();
        double deep = (double) box.depth() / ranks;
        StringBuilder bases = new StringBuilder();
        StringBuilder diagonals = new StringBuilder();
        for (int i = 0; i < counter.bases(); i++) {
            int rank = i / counter.files();
            Point centre = box.point(
                    box.halfDepth() - (rank + 0.5) * deep, (i % counter.files() + 0.5) * wide - box.halfWidth());
            Box base = Box.at(centre, box.facing(), (int) wide, (int) deep);
            bases.append(canvas.ring(base.corners()));
            if (piece.role().isMounted()) {
                diagonals.append(
                        canvas.line(List.of(base.point(-deep / 2, -wide / 2), base.point(deep / 2, wide / 2))));
            }
        }
        String lines = side.of("#ffffff", ink(side));
        canvas.draw(bases.toString(), fill(side), lines, 0.15, piece.role().isLight() ? ".5 .5" : "none");
        canvas.draw(diagonals.toString(), "none", lines, 0.15);
        List<Point> front =
                List.of(box.point(box.halfDepth(), -box.halfWidth()), box.point(box.halfDepth(), box.halfWidth()));
        canvas.draw(canvas.line(front), "none", "#111111", 0.4);
    }

    private void mark(Formation formation, Map<Stand, Counter> counters) {
        List<Point> places = formation.pieces().stream()
                .filter(counters::containsKey)
                .map(piece -> Objects.requireNonNull(counters.get(piece)).box().centre())
                .toList();
        if (!places.isEmpty()) {
            Point middle = middle(places);
            // A unit that has split may have nobody at its middle.
            Point nearest = Collections.min(places, Comparator.comparingDouble(middle::distanceTo));
            boolean whole = middle.distanceTo(nearest)
                    < formation.first().badge().start().width();
            canvas.write(whole ? middle : nearest, formation.mark().length(), formation.chip());
        }
    }

    public static Point middle(List<Point> points) {
        return Point.near(
                points.stream().mapToDouble(Point::x).average().orElse(0),
                points.stream().mapToDouble(Point::y).average().orElse(0));
    }

    /** What the marks mean. */
    public static String key(Scenario scenario) {
        return "North is up. Dark bases: " + scenario.a().name() + ". Pale bases: "
                + scenario.b().name()
                + ". Numbers are units and letters are leaders. The heavy edge is the front, a diagonal marks mounted"
                + " troops, and a broken outline light troops.";
    }
}
