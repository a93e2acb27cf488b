package acies.rules.simon.tanks.battle;

import acies.table.geometry.Box;
import acies.table.umpire.Desk;
import java.util.List;

/** Tanks on the players' own table. Which is which does not matter to the roster. */
record RealFigures(Desk desk) implements Figures {
    @Override
    public List<Tank> nearest(List<Tank> tanks, int count, Tank firer) {
        desk.instruct(
                tanks.get(0),
                "take off the " + (count == 1 ? "tank" : count + " tanks") + " nearest to " + firer.name()
                        + ", but not the command vehicle");
        return tanks.subList(0, count);
    }

    @Override
    public Box berth(Tank tank) {
        desk.instruct(tank, "put a tank back beside the command vehicle");
        return tank.badge().start();
    }
}
