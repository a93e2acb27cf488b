package acies.app.wire;

import java.util.List;

/**
 * The ground.
 *
 * @param soil grass, dry or sand
 * @param features drawn in this order
 */
public record Table(double width, double depth, Unit unit, String soil, List<Feature> features) {

    /** The ruleset's unit of length, such as "in" of 25.4 mm. */
    public record Unit(String name, double mm) {}

    /**
     * A piece of terrain.
     *
     * @param look hill, steep-hill, rough, grove, wood, marsh, stream, river, ford, sea, road, wall, trench, village or
     *     fort
     * @param text what it does to troops
     * @param outline the area it covers, for a road or a stream too
     * @param height in levels; 0 for flat ground
     */
    public record Feature(String look, String name, String text, List<Point> outline, int height) {}
}
