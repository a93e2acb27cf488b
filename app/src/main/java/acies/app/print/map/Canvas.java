package acies.app.print.map;

import static j2html.TagCreator.div;
import static j2html.TagCreator.tag;

import acies.table.geometry.Box;
import acies.table.geometry.Point;
import j2html.tags.DomContent;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A part of the table on paper. Shapes are SVG; words are HTML laid over it, so that they need no font of the machine's
 * and can be searched. Sizes are millimetres of paper, and places are points of the table.
 */
final class Canvas {
    private static final double LETTER = 1.25;
    private static final double LINE = 2.9;
    private static final int[][] NUDGES = {{0, 0}, {0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, -1}, {0, 2}, {0, -2}};

    private record Room(double x, double y, double width) {
        boolean meets(Room other) {
            return Math.abs(y - other.y) < LINE && 2 * Math.abs(x - other.x) < width + other.width;
        }
    }

    private final Box view;
    private final double width;
    private final double height;
    private final List<DomContent> shapes = new ArrayList<>();
    private final List<DomContent> words = new ArrayList<>();
    private final List<Room> taken = new ArrayList<>();

    /** As large as fits in the given room. */
    Canvas(Box view, double widest, double tallest) {
        this.view = view;
        this.width = Math.min(widest, tallest * view.width() / view.depth());
        this.height = width * view.depth() / view.width();
    }

    Box view() {
        return view;
    }

    /** The length of table that covers so much paper. */
    double span(double paper) {
        return paper * view.width() / width;
    }

    private double x(Point point) {
        return width / 2 + (point.x() - (double) view.x()) / span(1);
    }

    private double y(Point point) {
        return height / 2 - (point.y() - (double) view.y()) / span(1);
    }

    String line(List<Point> points) {
        return points.stream()
                .map(point -> brief(x(point)) + " " + brief(y(point)))
                .collect(Collectors.joining("L", "M", ""));
    }

    String ring(List<Point> points) {
        return line(points) + "Z";
    }

    /** A shape given by relative path commands, which starts at a point. */
    String symbol(Point at, String commands) {
        return line(List.of(at)) + commands;
    }

    void draw(String path, String fill, String stroke, double weight) {
        draw(path, fill, stroke, weight, "none");
    }

    void draw(String path, String fill, String stroke, double weight, String dashes) {
        if (!path.isEmpty()) {
            shapes.add(tag("path")
                    .attr("d", path)
                    .attr("fill", fill)
                    .attr("stroke", stroke)
                    .attr("stroke-width", weight)
                    .attr("stroke-dasharray", dashes));
        }
    }

    /** Centres words on a point, or near it where earlier words are in the way. */
    void write(Point at, int letters, DomContent content) {
        double wide = Math.min(width, letters * LETTER + 1.8);
        Room room = Stream.of(NUDGES)
                .map(nudge -> inside(x(at) + nudge[0] * (wide + 0.1), y(at) + nudge[1] * (LINE + 0.1), wide))
                .filter(each -> taken.stream().noneMatch(each::meets))
                .findFirst()
                .orElseGet(() -> inside(x(at), y(at), wide));
        taken.add(room);
        words.add(div(content)
                .withClass("word")
                .withStyle("left:" + brief(100 * room.x / width) + "%;top:" + brief(100 * room.y / height) + "%"));
    }

    private Room inside(double x, double y, double wide) {
        return new Room(
                Math.max(wide / 2, Math.min(width - wide / 2, x)),
                Math.max(LINE / 2, Math.min(height - LINE / 2, y)),
                wide);
    }

    DomContent finish(String description) {
        String size = "width:" + brief(width) + "mm;height:" + brief(height) + "mm";
        return div(tag("svg")
                        .attr("xmlns", "http://www.w3.org/2000/svg")
                        .attr("viewBox", "0 0 " + brief(width) + " " + brief(height))
                        .attr("stroke-linejoin", "round")
                        .attr("role", "img")
                        .attr("aria-label", description)
                        .withStyle(size)
                        .with(shapes))
                .with(words)
                .withClass("map")
                .withStyle(size);
    }

    private static String brief(double value) {
        return BigDecimal.valueOf(Math.round(value * 100), 2).toPlainString();
    }
}
