package acies.table.scenario;

import acies.engine.data.Place;
import acies.table.geometry.Facing;
import acies.table.geometry.Point;
import acies.table.troops.Plan;
import org.jspecify.annotations.Nullable;

/**
 * A unit or a leader in a scenario.
 *
 * @param at the middle of its front edge, or null to leave its place to the standard array
 * @param files bases across its front, or 0 for the ruleset's usual
 * @param with the unit that a leader starts with, or empty
 * @param command the leader whose command it is in, or empty for the nearest
 * @param arrives the turn in which it comes on, or 0
 */
public record Entry(
        UnitSpec spec,
        Place place,
        @Nullable Point at,
        int facing,
        int files,
        Plan plan,
        String with,
        String command,
        int arrives) {
    public <S extends UnitSpec> S spec(Class<S> type) {
        return type.cast(spec);
    }

    public int files(int usual) {
        return Math.min(spec.bases(), files == 0 ? usual : files);
    }

    public Entry turned() {
        return new Entry(
                spec,
                place,
                at == null ? null : at.turned(),
                Facing.opposite(facing),
                files,
                plan,
                with,
                command,
                arrives);
    }
}
