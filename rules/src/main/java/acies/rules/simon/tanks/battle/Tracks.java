package acies.rules.simon.tanks.battle;

import acies.engine.play.Leg;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.ground.TerrainKind;
import acies.table.move.Gait;
import acies.table.troops.Stand;
import java.util.List;

/** Tanks drive in any direction and through their friends, and turn where they stand for nothing. */
record Tracks(TankNumbers numbers, int allowance, double radius) implements Gait {
    /** For a body of tanks, which swings about its centre at the pace of the outermost. */
    static Tracks of(TankBattle battle, List<? extends Stand> tanks, int allowance) {
        Box body = battle.table().bounds(tanks);
        double radius = 0;
        for (Stand tank : tanks) {
            radius = Math.max(radius, body.centre().distanceTo(battle.table().centre(tank)));
        }
        return new Tracks(battle.numbers, allowance, radius);
    }

    @Override
    public int price(Leg manoeuvre, int frontage, int earlier) {
        return switch (manoeuvre.kind()) {
            case PIVOT -> Facing.arc(manoeuvre.amount(), radius);
            case TURN -> 0;
            case WHEEL, GO -> NEVER;
        };
    }

    @Override
    public boolean anyDirection() {
        return true;
    }

    @Override
    public double drag(Stand mover, TerrainKind terrain) {
        return terrain.rough() ? numbers.rough : 1;
    }

    @Override
    public boolean passes(Stand mover, Stand other) {
        return !mover.isEnemyOf(other);
    }

    @Override
    public int clearance() {
        return numbers.standOff;
    }
}
