package acies.rules.hoplite.battle;

import acies.engine.play.Event;
import acies.rules.hoplite.troops.ClassCode;

/** What troops suffer, whatever the cause. */
final class Losses extends Chapter {
    private static final Event.Kind LOSES_BASE = new Event.Kind("loses-base", "{piece} lose a base.");
    private static final Event.Kind LOSES_BASES = new Event.Kind("loses-bases", "{piece} lose {value} bases.");
    private static final Event.Kind DESTROYED = new Event.Kind("destroyed", "{piece} are destroyed.");
    private static final Event.Kind WEAKENED = new Event.Kind("weakened", "{piece} fall to fighting ability {value}.");
    private static final Event.Kind DISORGANISED = new Event.Kind("disorganised", "{piece} are disorganised.");
    private static final Event.Kind REFORMS = new Event.Kind("re-forms", "{piece} re-form.");
    private static final Event.Kind HALTS = new Event.Kind("halts", "{piece} halt.");

    Losses(HopliteBattle battle) {
        super(battle);
    }

    void loseBases(Unit unit, int count) {
        if (count >= units.bases(unit)) {
            destroy(unit, DESTROYED);
            return;
        }
        state.add(Slots.BASES, unit, -count);
        battle.formations.take(
                unit, battle.formations.formed(unit, table.box(unit), Math.min(units.files(unit), units.bases(unit))));
        state.set(Slots.OWES_TEST, unit, true);
        battle.tell(count == 1 ? LOSES_BASE : LOSES_BASES, unit, null, count);
    }

    void destroy(Unit unit, Event.Kind how) {
        Unit general = table.leaderWith(unit);
        Unit attacker = battle.figures.mainEnemy(unit);
        table.remove(unit);
        battle.tell(how, unit);
        if (general != null) {
            battle.loneGenerals.loseUnit(general, unit, attacker);
        }
    }

    void weaken(Unit unit, int loss) {
        if (loss == 0) {
            return;
        }
        ClassCode code = units.code(unit);
        int ability = code.weakened(loss).fighting();
        if (ability != code.fighting()) {
            state.set(Slots.ABILITY, unit, ability);
            battle.tell(WEAKENED, unit, null, ability);
        }
    }

    void disorganise(Unit unit) {
        if (!units.isDisorganised(unit)) {
            state.set(Slots.DISORGANISED, unit, true);
            battle.tell(DISORGANISED, unit);
        }
    }

    void reform(Unit unit) {
        state.set(Slots.DISORGANISED, unit, false);
        units.stamp(Slots.REFORMED_AT, unit);
        battle.tell(REFORMS, unit);
    }

    /** Troops who are already giving ground go on doing so. */
    void halt(Unit unit, Status how) {
        Status old = units.status(unit);
        if (!old.givesGround()) {
            units.set(unit, old == Status.HALTED ? old : how);
            state.set(Slots.ADVANCED_AT, unit, 0);
            battle.tell(HALTS, unit);
        }
    }
}
