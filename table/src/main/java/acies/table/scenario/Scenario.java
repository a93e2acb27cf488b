package acies.table.scenario;

import acies.engine.state.Side;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.geometry.Point;
import acies.table.geometry.Scale;
import acies.table.ground.Ground;

/**
 * A battle as it is set up, with any dice for armies and terrain already rolled.
 *
 * @param deployment the share of the table's depth that each side may deploy in
 */
public record Scenario(Story story, Scale scale, Ground ground, double deployment, Force a, Force b) {
    /** What players are told. All but the title may be empty. */
    public record Story(String title, String date, String summary, String briefing, String source) {}

    public Force force(Side side) {
        return side.of(a, b);
    }

    /** The deployment zone along the edge on this bearing, facing the enemy. */
    public Box zone(int home) {
        double half = ground.table().extent(home);
        int depth = (int) (2 * half * deployment);
        int width = (int) (2 * ground.table().extent(home + Facing.QUARTER));
        return Box.at(Point.CENTRE.step(home, half - depth / 2.0, 0), Facing.opposite(home), width, depth);
    }

    /** The same battle with the whole table turned half round. */
    public Scenario turned() {
        return new Scenario(story, scale, ground.turned(), deployment, a.turned(), b.turned());
    }
}
