package acies.table.scenario;

import acies.engine.state.Side;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.geometry.Point;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A way to win a scenario, beside those of its ruleset.
 *
 * @param side who wins by it; null for either
 * @param name what its ground is called, or empty
 * @param area null where it is not about ground
 * @param unit the unit or leader to destroy, or the one that must reach the area; empty for any troops
 * @param turns for how many turns running the area must be held
 */
public record Objective(
        Kind kind,
        @Nullable Side side,
        String name,
        @Nullable Area area,
        String unit,
        int turns) {
    public enum Kind {
        /** Have troops in the area while the enemy has none. */
        HOLD,
        /** Get troops into the area, whoever else is there. */
        REACH,
        /** Have the enemy's unit or leader taken off the table. */
        DESTROY
    }

    public record Area(Point centre, int radius) {
        public boolean touches(Box box) {
            return box.nearestTo(centre).distanceTo(centre) <= radius;
        }

        public List<Point> outline() {
            return IntStream.range(0, 36)
                    .mapToObj(step -> centre.step(step * Facing.FULL / 36, radius, 0))
                    .toList();
        }
    }

    /** Its area's name in a sentence. */
    public String ground() {
        return name.isEmpty() ? "the objective" : name;
    }

    /** Such as "Victory to Thebans for holding the ford for 2 turns." */
    public String text(Force a, Force b) {
        return "Victory to " + (side == null ? "either side" : side.of(a, b).name()) + " for " + deed() + ".";
    }

    public String deed() {
        return switch (kind) {
            case HOLD ->
                "holding " + ground() + (turns == 1 ? " at the end of a turn" : " for " + turns + " turns running");
            case REACH -> "reaching " + ground() + (unit.isEmpty() ? "" : " with " + unit);
            case DESTROY -> "destroying " + unit;
        };
    }

    Objective turned() {
        return area == null
                ? this
                : new Objective(kind, side, name, new Area(area.centre().turned(), area.radius()), unit, turns);
    }
}
