package acies.rules.simon.tanks.battle;

import acies.table.geometry.Box;
import acies.table.geometry.Point;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Figures that the program measures and moves itself. */
record ScreenFigures(TankBattle battle) implements Figures {
    @Override
    public List<Tank> nearest(List<Tank> tanks, int count, Tank firer) {
        Point from = battle.table().centre(firer);
        tanks.sort(Comparator.comparingDouble(
                tank -> from.distanceTo(battle.table().centre(tank))));
        return tanks.subList(0, count);
    }

    @Override
    public @Nullable Box berth(Tank tank) {
        return battle.repairZone.berth(tank);
    }
}
