package acies.app.print.map;

import acies.table.geometry.Box;
import acies.table.geometry.Point;
import acies.table.ground.Feature;
import acies.table.ground.Outline;
import acies.table.ground.TerrainKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Terrain in pale tints, each kind with a symbol of its own so that none depends on colour. */
final class TerrainArt {
    private static final double SPACING = 3.6;
    private static final String TREE = "m-.7 0a.7 .7 0 1 0 1.4 0a.7 .7 0 1 0 -1.4 0m.7 .7v.6";
    private static final String WAVE = "m-1 0q.5 -.6 1 0t1 0";

    private record Style(String fill, String ink, String symbol) {}

    private TerrainArt() {}

    private static Style style(TerrainKind.Look look) {
        return switch (look) {
            case HILL -> new Style("#f3ead6", "#97825a", "");
            case STEEP_HILL -> new Style("#e8dbbd", "#87714a", "m-.8 .5l.8 -1.2l.8 1.2");
            case ROUGH -> new Style("#efece2", "#857f6c", "m-.5 0h.35m.4 -.5h.35m-.1 .9h.35");
            case GROVE -> new Style("#ebf1da", "#6f8446", "m-.4 0a.4 .4 0 1 0 .8 0a.4 .4 0 1 0 -.8 0");
            case WOOD -> new Style("#d7e6c8", "#4f7040", TREE);
            case MARSH -> new Style("#e2eee8", "#4f7d70", "m-.9 .4h1.8m-.9 0v-1m0 1l-.6 -.7m.6 .7l.6 -.7");
            case STREAM -> new Style("#d8e9f5", "#5d8cb0", "");
            case RIVER, SEA -> new Style("#c9dff0", "#4a7ba3", WAVE);
            case FORD -> new Style("#f2efe4", "#5d8cb0", "m-.6 -.3h1.2m-1.2 .6h1.2");
            case ROAD -> new Style("#f6f0e2", "#a89a7c", "");
            case WALL, TRENCH -> new Style("#bdb6a8", "#55504a", "");
            case VILLAGE -> new Style("#efe3da", "#7a5c4a", "m-.7 .6v-.9l.7 -.6l.7 .6v.9z");
            case FORT -> new Style("#e9e4dc", "#55504a", "m-.75 .6v-1.2h.5v.4h.5v-.4h.5v1.2z");
        };
    }

    static void draw(Canvas canvas, Feature feature) {
        Style style = style(feature.kind().look());
        Outline outline = feature.outline();
        canvas.draw(canvas.ring(outline.points()), style.fill, style.ink, 0.2);
        if (feature.kind().height() > 0) {
            canvas.draw(canvas.ring(contour(outline)), "none", style.ink, 0.12, "1 .6");
        }
        if (!style.symbol.isEmpty()) {
            canvas.draw(scatter(canvas, outline, style.symbol), "none", style.ink, 0.13);
        }
    }

    private static List<Point> contour(Outline outline) {
        Point top = outline.centre();
        return outline.points().stream()
                .map(point -> Point.near(0.6 * point.x() + 0.4 * top.x(), 0.6 * point.y() + 0.4 * top.y()))
                .toList();
    }

    private static String scatter(Canvas canvas, Outline outline, String symbol) {
        return grid(canvas, outline).stream()
                .filter(point -> outline.distanceToEdge(point) > canvas.span(0.9))
                .map(point -> canvas.symbol(point, symbol))
                .collect(Collectors.joining());
    }

    /** Where its name goes: on a part of it that is in view, and as far from the troops as can be. */
    static Optional<Point> namePlace(Canvas canvas, Outline outline, Collection<Counter> troops) {
        double clear = canvas.span(9);
        return grid(canvas, outline).stream()
                .max(Comparator.comparingDouble(point -> troops.stream()
                                .mapToDouble(each -> each.box().nearestTo(point).distanceTo(point))
                                .reduce(clear, Math::min)
                        - point.distanceTo(outline.centre()) / 20));
    }

    private static List<Point> grid(Canvas canvas, Outline outline) {
        Box view = canvas.view();
        double step = canvas.span(SPACING);
        List<Point> points = new ArrayList<>();
        for (int row = 1; row * step * 0.8 < view.depth(); row++) {
            for (int column = 0; (column + 1) * step < view.width(); column++) {
                Point point = view.point(
                        row * step * 0.8 - view.halfDepth(), (column + 0.5 + row % 2 * 0.5) * step - view.halfWidth());
                if (outline.contains(point)) {
                    points.add(point);
                }
            }
        }
        return points;
    }
}
