package acies.rules.spqr.battle;

import acies.engine.play.Event;
import acies.rules.spqr.procedure.Harm;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.move.Retreat;
import org.jspecify.annotations.Nullable;

/** Applies a combat result to a base. */
final class Losses extends Chapter {
    private static final Event.Kind SHAKEN = new Event.Kind("shaken", "{piece} are shaken: level {value}.");
    private static final Event.Kind HALTED = new Event.Kind("halted", "{piece} are halted.");
    private static final Event.Kind RECOILS = new Event.Kind("recoils", "{piece} recoil.");
    private static final Event.Kind PENNED = new Event.Kind("cannot-recoil", "{piece} have no room to recoil.");

    Losses(SpqrBattle battle) {
        super(battle);
    }

    void suffer(Base base, Harm harm, @Nullable Base by) {
        if (harm.isNothing() || !status.isStanding(base)) {
            return;
        }
        int levels = harm.shaken();
        if (harm.kind() == Harm.Kind.RECOIL && !battle.figures.recoil(base)) {
            levels += measures.cannotRecoil;
            battle.tell(PENNED, base);
        }
        if (harm.kind() == Harm.Kind.ROUT || status.shaken(base) + levels >= measures.routsAt) {
            battle.routs.rout(base, by);
            return;
        }
        if (harm.kind() == Harm.Kind.HALT) {
            halt(base);
            battle.tell(HALTED, base);
        }
        if (levels > 0) {
            state.add(Slots.SHAKEN, base, levels);
            if (measures.lapseOnShaking) {
                status.lapse(base);
            }
            battle.tell(SHAKEN, base, null, status.shaken(base));
        }
    }

    /** It stands through its next movement phase. */
    void halt(Base base) {
        state.set(Slots.HALTED, base, true);
        if (measures.lapseOnHalt) {
            status.lapse(base);
        }
    }

    /** Straight back, pushing friends that face the same way. False if it cannot go the whole distance. */
    boolean recoil(Base base) {
        int facing = table.facing(base);
        Retreat.Push<Base> push = Retreat.push(
                table,
                base,
                Facing.opposite(facing),
                measures.recoil,
                other -> !other.isEnemyOf(base)
                        && Math.abs(Facing.between(facing, table.facing(other))) <= Facing.QUARTER / 2
                        && !status.isEngaged(other));
        if (push.stop().distance() > 0) {
            battle.tell(RECOILS, push.moved(), null, 0);
            push.moved().forEach(battle.footing::stand);
        }
        return push.stop().distance() >= measures.recoil - Box.TOUCH;
    }
}
