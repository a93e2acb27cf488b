package acies.app.lab.chart;

import static j2html.TagCreator.tag;

import j2html.tags.ContainerTag;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;

/** An SVG drawing. It has no style sheet: its ink is the text's colour, and its paints suit light and dark alike. */
final class Canvas {
    static final String RED = "#c2452f";
    static final String BLUE = "#3873c4";
    static final String GREY = "#7d7566";
    static final String INK = "currentColor";

    private final ContainerTag<?> svg;

    Canvas(double width, double height) {
        svg = tag("svg")
                .attr("xmlns", "http://www.w3.org/2000/svg")
                .attr("viewBox", "0 0 " + number(width) + " " + number(height))
                .attr("font-size", 14)
                .attr("fill", INK);
    }

    /** The attributes are names and values in turn. */
    ContainerTag<?> add(String name, Object... attributes) {
        ContainerTag<?> element = tag(name);
        for (int i = 0; i < attributes.length; i += 2) {
            element.attr(
                    attributes[i].toString(),
                    attributes[i + 1] instanceof Double real ? number(real) : attributes[i + 1]);
        }
        svg.with(element);
        return element;
    }

    ContainerTag<?> text(double x, double y, String anchor, String words) {
        ContainerTag<?> text = add("text", "x", x, "y", y + 5, "text-anchor", anchor, "pointer-events", "none");
        text.withText(words);
        return text;
    }

    /** Cut to fit in so much room, at the width of an average letter. */
    static String fit(String words, double room) {
        return StringUtils.abbreviate(words, "…", (int) (room / 7));
    }

    void line(double x1, double y1, double x2, double y2, double opacity) {
        add("line", "x1", x1, "y1", y1, "x2", x2, "y2", y2, "stroke", INK, "stroke-opacity", opacity);
    }

    ContainerTag<?> box(double x, double y, double width, double height, String paint) {
        return add("rect", "x", x, "y", y, "width", width, "height", height, "fill", paint);
    }

    /** Gives a mark its words, and the battles that it stands for. The end may be empty. */
    static void explain(ContainerTag<?> mark, String words, int row, String end) {
        mark.attr("data-row", row).attr("data-end", end).attr("tabindex", 0).attr("role", "button");
        mark.attr("aria-label", words).with(tag("title").withText(words));
    }

    static String number(double value) {
        return String.format(Locale.ROOT, "%.2f", value).replaceFirst("\\.?0+$", "");
    }

    static String percent(double share) {
        return Math.round(100 * share) + "%";
    }

    @Override
    public String toString() {
        return svg.render();
    }
}
