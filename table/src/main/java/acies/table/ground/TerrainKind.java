package acies.table.ground;

import acies.engine.data.RuleData;

/**
 * A kind of terrain from a ruleset's {@code terrain} section. The ruleset may read more keys there.
 *
 * @param rough slows those whose gait says so
 * @param crossing makes impassable ground beneath it passable, as a ford does
 * @param height 0 for flat ground
 */
public record TerrainKind(
        String id,
        String text,
        Look look,
        boolean rough,
        boolean cover,
        boolean blocksSight,
        boolean impassable,
        boolean crossing,
        int height) {
    /** How the page draws it, and what shape random terrain gives it. */
    public enum Look {
        HILL,
        STEEP_HILL,
        ROUGH,
        GROVE,
        WOOD,
        MARSH,
        STREAM,
        RIVER,
        FORD,
        SEA,
        ROAD,
        WALL,
        TRENCH,
        VILLAGE,
        FORT
    }

    public static TerrainKind read(RuleData kind) {
        return new TerrainKind(
                kind.id(),
                kind.rule().text(),
                kind.get("look").choice(Look.class),
                kind.get("rough").flag(),
                kind.get("cover").flag(),
                kind.get("blocks-sight").flag(),
                kind.get("impassable").flag(),
                kind.get("look").choice(Look.class) == Look.FORD,
                kind.get("height").integer(0, 9));
    }
}
