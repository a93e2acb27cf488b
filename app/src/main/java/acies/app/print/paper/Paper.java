package acies.app.print.paper;

import acies.engine.data.Node;
import acies.engine.data.Place;
import java.util.Map;

/** A size of paper, upright. Lengths are in millimetres. */
public enum Paper {
    A4(210, 297),
    LETTER(215.9, 279.4);

    private static final double MARGIN = 10;
    private static final double FOOT = 13;

    private final double width;
    private final double height;

    Paper(double width, double height) {
        this.width = width;
        this.height = height;
    }

    public static Paper named(String name) {
        return Node.of(Place.NOWHERE, Map.of("paper", name)).get("paper").choice(Paper.class);
    }

    /** Between the margins. */
    public double usableWidth() {
        return width - 2 * MARGIN;
    }

    public double usableHeight() {
        return height - MARGIN - FOOT;
    }

    String css() {
        return "@page { size: " + width + "mm " + height + "mm; margin: " + MARGIN + "mm " + MARGIN + "mm " + FOOT
                + "mm; }\n";
    }
}
