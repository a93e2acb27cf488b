package acies.table.scenario;

import acies.engine.data.BadInput;
import acies.engine.state.Side;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.geometry.Point;
import acies.table.geometry.Scale;
import acies.table.ground.Ground;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A battle as it is set up, with any dice for armies and terrain already rolled.
 *
 * @param deployment the share of the table's depth that a side may deploy in, unless it has a zone of its own
 * @param draft in a scenario that is still being drawn, is told of misplaced troops, which then stay where they were
 *     put; null where they are refused
 */
public record Scenario(
        Story story,
        Scale scale,
        Ground ground,
        double deployment,
        Force a,
        Force b,
        VictoryConditions victory,
        @Nullable Consumer<BadInput> draft) {
    /** What players are told. All but the title may be empty. */
    public record Story(String title, String date, String summary, String briefing, String source) {}

    public Force force(Side side) {
        return side.of(a, b);
    }

    /** A side's deployment zone, facing the enemy. */
    public Box zone(Side side) {
        Box own = force(side).zone();
        if (own != null) {
            return own;
        }
        int home = force(side).home();
        double half = ground.table().extent(home);
        int depth = (int) (2 * half * deployment);
        int width = (int) (2 * ground.table().extent(home + Facing.QUARTER));
        return Box.at(Point.CENTRE.step(home, half - depth / 2.0, 0), Facing.opposite(home), width, depth);
    }

    /** The same battle with the whole table turned half round. */
    public Scenario turned() {
        return new Scenario(story, scale, ground.turned(), deployment, a.turned(), b.turned(), victory.turned(), draft);
    }

    /** Whether the armies could take each other's edges: neither has its places, and no ground is to be won. */
    public boolean isEncounter() {
        return a.isUnplaced()
                && b.isUnplaced()
                && victory.objectives().stream().allMatch(objective -> objective.area() == null);
    }

    /** The same ground, with the armies on each other's edges. */
    public Scenario changedOver() {
        return new Scenario(story, scale, ground, deployment, a.turned(), b.turned(), victory, null);
    }
}
