package acies.rules.simon.tanks.battle;

import acies.engine.play.Event;
import acies.engine.state.State;
import acies.rules.simon.common.Vacancy;
import acies.rules.simon.tanks.procedure.Repair;
import acies.table.geometry.Box;
import acies.table.troops.Table;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** At the end of a bound each tank in the Repair Zone returns to its division or is destroyed. */
record RepairZone(TankBattle battle) {
    private static final Event.Kind RETURNS = new Event.Kind("returns", "A repaired tank rejoins {piece}.");
    private static final Event.Kind WAITS =
            new Event.Kind("waits", "A repaired tank waits for room to rejoin {piece}.");

    /** How many places away from the command vehicle are tried. */
    private static final int PLACES = 5;

    void roll() {
        State state = battle.state();
        for (Tank tank : battle.pieces()) {
            TankSlots.Absence absence = state.get(TankSlots.ABSENCE, tank);
            if (absence == TankSlots.Absence.IN_REPAIR
                    && !battle.procedures
                            .repair()
                            .passes(battle, tank, new Repair(tank.spec().type()))) {
                new TankLosses(battle).destroy(tank);
            } else if (holds(tank)) {
                rejoin(tank);
            }
        }
    }

    @Nullable
    Box berth(Tank tank) {
        TankNumbers numbers = battle.numbers;
        Table<Tank> table = battle.table();
        Box command = table.box(battle.divisions.command(tank));
        Predicate<Box> suits = box -> box.distanceTo(command) <= numbers.command
                && Vacancy.isClearOf(table, tank.side().enemy(), box, numbers.standOff);
        return Vacancy.near(table, tank, command, numbers.gap, PLACES, suits);
    }

    private void rejoin(Tank tank) {
        Box place = battle.figures.berth(tank);
        if (place == null) {
            battle.state().set(TankSlots.ABSENCE, tank, TankSlots.Absence.REPAIRED);
            battle.tell(WAITS, tank);
        } else {
            battle.state().set(TankSlots.ABSENCE, tank, TankSlots.Absence.NONE);
            battle.table().place(tank, place);
            battle.tell(RETURNS, tank);
        }
    }

    private boolean holds(Tank tank) {
        TankSlots.Absence absence = battle.state().get(TankSlots.ABSENCE, tank);
        return absence == TankSlots.Absence.IN_REPAIR || absence == TankSlots.Absence.REPAIRED;
    }

    /** How many of these tanks it holds. */
    int count(List<Tank> tanks) {
        return (int) tanks.stream().filter(this::holds).count();
    }
}
