package acies.table.scenario;

import acies.engine.data.RuleData;
import acies.table.geometry.Box;
import acies.table.geometry.Scale;
import acies.table.ground.TerrainKind;
import java.util.Map;

/**
 * What every ruleset's data says of its table, in its {@code table}, {@code terrain} and {@code regions} sections.
 *
 * @param width in the ruleset's unit of length, as is the depth
 * @param army how many draws from a list make the standard army, which that table suits
 */
public record Tabletop(
        Scale scale,
        double width,
        double depth,
        double deployment,
        int army,
        Map<String, TerrainKind> terrain,
        Map<String, Region> regions) {
    /** The longest table edge, in millimetres. */
    public static final int LONGEST = 50_000;

    /** The table for armies so many times the standard: mostly wider, and deeper for their extra lines. */
    public double width(double growth) {
        return Math.ceil(width * StrictMath.pow(growth, 0.7));
    }

    public double depth(double growth) {
        return Math.ceil(depth * StrictMath.pow(growth, 0.3));
    }

    public static Tabletop read(RuleData data) {
        RuleData table = data.get("table");
        Scale scale = new Scale(table.get("unit").value().text(), Scale.base(table.get("unit-mm")));
        double longest = scale.in((double) LONGEST * Box.MM);
        Map<String, TerrainKind> terrain = data.get("terrain").each(TerrainKind::read);
        return new Tabletop(
                scale,
                table.get("width").number(1, Math.floor(longest)),
                table.get("depth").number(1, Math.floor(longest)),
                table.get("deployment").number(0.05, 0.45),
                table.get("army").integer(1, Roster.MOST_PIECES),
                terrain,
                data.get("regions").each(region -> Region.read(region, terrain)));
    }
}
