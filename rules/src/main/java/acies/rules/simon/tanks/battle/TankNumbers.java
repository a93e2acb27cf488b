package acies.rules.simon.tanks.battle;

import acies.engine.data.RuleData;
import acies.rules.simon.common.Survivability;
import acies.table.geometry.Scale;
import acies.table.scenario.Tabletop;

/** The rule data that bears on the table rather than on a roll. Distances are in micrometres. */
public final class TankNumbers {
    /** When a missile division that partly sees its target may fire a barrage with all its tanks. */
    enum Barrage {
        WHEN_BETTER,
        ONLY_UNSEEN
    }

    final int width;
    final int depth;
    final int gap;
    final int move;
    final double rough;
    final int least;
    final int command;
    final int standOff;
    final int range;
    final Barrage barrage;
    final int pointsPerTank;
    final int points;
    final int lastBound;
    private final Survivability sheet;

    public TankNumbers(RuleData data) {
        Scale scale = Tabletop.read(data).scale();
        RuleData bases = data.get("bases");
        this.width = Scale.base(bases.get("width"));
        this.depth = Scale.base(bases.get("depth"));
        this.gap = Scale.base(bases.get("gap"));
        RuleData movement = data.get("movement");
        this.move = scale.of(movement.get("move"));
        this.rough = movement.get("rough").number(1, 10);
        this.least = scale.of(movement.get("least").number(0.25, 500));
        this.command = scale.of(movement.get("command"));
        this.standOff = scale.of(movement.get("stand-off"));
        this.range = scale.of(data.get("fire").get("range"));
        this.barrage = data.get("rulings").get("barrage").choice(Barrage.class);
        RuleData victory = data.get("victory");
        this.pointsPerTank = victory.get("points-a-tank").integer(0, 1000);
        this.points = victory.get("points").integer(1, 100_000);
        this.lastBound = victory.get("last-bound").integer(1, 100);
        this.sheet = new Survivability(data);
    }

    public Survivability sheet() {
        return sheet;
    }
}
