package acies.rules.simon.tanks.battle;

import acies.engine.play.Event;
import acies.engine.play.Roll;
import acies.engine.state.Side;
import acies.rules.simon.common.Hits;
import acies.rules.simon.common.Sheets;
import acies.rules.simon.tanks.procedure.Fire;
import acies.rules.simon.tanks.procedure.Loss;
import acies.rules.simon.tanks.procedure.Survive;
import java.util.List;

/** What hits do to a division, and the points that they give the enemy. */
record TankLosses(TankBattle battle) {
    private static final Event.Kind TO_REPAIR =
            new Event.Kind("to-repair", "A tank of {piece} goes to the Repair Zone.");
    private static final Event.Kind DESTROYED = new Event.Kind("destroyed", "A tank of {piece} is destroyed.");
    private static final Event.Kind WIPED_OUT = new Event.Kind("wiped-out", "{piece} are wiped out.");
    private static final Event.Kind SCORES = new Event.Kind("points", "Victory points for {side}: {value}.");

    /** One division fires at another. Each is named by its command vehicle. */
    void fire(Tank firer, Tank target, Roll<Fire.Salvo, Hits> salvo) {
        battle.state().set(TankSlots.FIRED, firer, true);
        int hits = battle.resolve(salvo).count();
        if (hits > 0) {
            strike(target, hits, firer);
        }
    }

    private void strike(Tank command, int hits, Tank firer) {
        Sheets sheets = battle.sheets;
        sheets.hit(command, hits, 0);
        if (sheets.boxesLeft(command) == 0) {
            wipeOut(command);
            return;
        }
        Survive.Struck struck =
                new Survive.Struck(sheets.highest(command), command.spec().type());
        Loss loss = battle.resolve(battle.procedures.survive().by(command, struck));
        if (loss.tanks() == 0) {
            return;
        }
        sheets.fail(command, 0);
        List<Tank> tanks = battle.divisions.tanks(command);
        if (sheets.isDestroyed(command, tanks.size() - loss.tanks())) {
            wipeOut(command);
            return;
        }
        // The command vehicle goes last.
        tanks.remove(command);
        battle.figures
                .nearest(tanks, loss.tanks(), firer)
                .forEach(loss.fate() == Loss.Fate.REPAIR ? this::sendToRepair : this::destroy);
    }

    private void sendToRepair(Tank tank) {
        takeOff(tank, TankSlots.Absence.IN_REPAIR);
        battle.tell(TO_REPAIR, tank);
    }

    void destroy(Tank tank) {
        takeOff(tank, TankSlots.Absence.DESTROYED);
        battle.tell(DESTROYED, tank);
        score(tank.side().enemy(), 1);
    }

    /** Its tanks in the Repair Zone are lost with it. */
    void wipeOut(Tank command) {
        List<Tank> left = command.division(battle.pieces()).stream()
                .filter(tank -> battle.state().get(TankSlots.ABSENCE, tank) != TankSlots.Absence.DESTROYED)
                .toList();
        left.forEach(tank -> takeOff(tank, TankSlots.Absence.DESTROYED));
        battle.tell(WIPED_OUT, left, null, 0);
        score(command.side().enemy(), left.size());
    }

    void takeOff(Tank tank, TankSlots.Absence absence) {
        battle.table().remove(tank);
        battle.state().set(TankSlots.ABSENCE, tank, absence);
    }

    private void score(Side side, int tanks) {
        battle.state().add(TankSlots.POINTS, side, tanks * battle.numbers.pointsPerTank);
        battle.tell(SCORES, side, battle.points(side));
    }
}
