package acies.app.workshop.wire;

import acies.app.wire.Catalog;
import java.util.List;

/**
 * What a ruleset's armies and scenarios can be made of.
 *
 * @param unit the name of its unit of length
 * @param size the draws of its standard army
 * @param leader empty where it has no leaders
 * @param figures the keys of a unit that a collection goes by
 * @param samples a unit of each kind that its lists have
 * @param fairness how even equal points were found to be
 */
public record Outfit(
        String id,
        String title,
        String unit,
        double width,
        double depth,
        int size,
        List<Slot> troops,
        List<Slot> leader,
        List<Slot> traits,
        List<String> figures,
        List<String> samples,
        List<Catalog.Choice> lists,
        List<Catalog.Choice> regions,
        List<Terrain> terrain,
        List<String> plans,
        List<String> soils,
        List<String> temperaments,
        List<Setting> bases,
        List<Setting> victory,
        String fairness) {
    /** A key of a form. Its kind is flag, number, choice or text. */
    public record Slot(
            String key,
            String about,
            String kind,
            List<String> options,
            int min,
            int max,
            boolean required,
            String otherwise) {}

    /** A linear kind is drawn as a line with a width, and any other as an area. */
    public record Terrain(String id, String title, boolean linear) {}

    /** A number in the rule data, by its path, that a scenario's {@code rules} may change. */
    public record Setting(String path, String label, double usual) {}
}
