package acies.rules.spqr.battle;

import acies.engine.play.Aim;
import acies.engine.play.Cast;
import acies.engine.play.Choice;
import acies.engine.play.Decision;
import acies.engine.play.Event;
import acies.engine.play.Order;
import acies.engine.play.Roll;
import acies.engine.play.Step;
import acies.engine.play.Verb;
import acies.engine.state.Side;
import acies.rules.spqr.procedure.Rally;
import acies.rules.spqr.troops.Unit;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** At the turn's end, leftover points buy one attempt for each base. The player is asked only when there are too few. */
final class Rallying extends Chapter {
    private static final Verb RALLY_ALL =
            new Verb("rally-all", "Rally as many as possible, the worst first", Aim.RALLY);
    private static final Verb RALLY = new Verb("rally", "Rally {piece}", Aim.RALLY);
    private static final Event.Kind RALLIES = new Event.Kind("rallies", "{piece} rally: shaken level {value}.");

    final Step phase;

    private final Step ask;

    Rallying(SpqrBattle battle) {
        super(battle);
        ask = battle.question("choose-rallies", task -> ask(task.side()));
        phase = battle.step("rally", task -> open(task.side()));
    }

    private void open(Side side) {
        boolean pursuers = false;
        for (Base base : table.army(side)) {
            boolean may = needsRallying(base) && !status.isEngaged(base);
            state.set(Slots.MAY_RALLY, base, may);
            pursuers |= may && status.isPursuing(base);
        }
        List<Base> waiting = waiting(side);
        if (!pursuers && waiting.size() * measures.rallyCost <= state.get(Slots.POINTS, side)) {
            rallyAll(waiting);
        } else {
            ask.push(side);
        }
    }

    boolean needsRallying(Base base) {
        return (status.shaken(base) > 0 || status.isPursuing(base)) && status.isStanding(base);
    }

    /** The worst first. */
    private List<Base> waiting(Side side) {
        List<Base> waiting = table.troops(side, base -> state.is(Slots.MAY_RALLY, base) && affords(base));
        waiting.sort(Comparator.comparingInt(base -> (base.isLight() ? 1 : 0) - 2 * status.shaken(base)));
        return waiting;
    }

    private boolean affords(Base base) {
        return battle.purses.affords(List.of(base), measures.rallyCost, Purses.Purpose.RALLY);
    }

    private @Nullable Decision ask(Side side) {
        List<Base> waiting = waiting(side);
        if (waiting.isEmpty()) {
            return null;
        }
        Choice choice = new Choice(
                side,
                "Rally",
                () -> "Each attempt costs " + measures.rallyCost + " TP, and the general has "
                        + state.get(Slots.POINTS, side)
                        + ". Success takes off a shaken level or ends a pursuit. Unspent points lapse.");
        if (waiting.size() > 1) {
            choice.offer(Order.of(RALLY_ALL), () -> rallyAll(waiting));
        }
        for (Base base : waiting) {
            Runnable effect = () -> {
                attempt(base);
                ask.push(side);
            };
            choice.offer(Order.of(RALLY, base), effect, () -> List.of(roll(base)));
        }
        return choice.offer(Order.DONE, () -> {});
    }

    private void rallyAll(List<Base> waiting) {
        for (Base base : waiting) {
            if (affords(base)) {
                attempt(base);
            }
        }
    }

    private Roll<Rally.Situation, Rally.Result> roll(Base base) {
        Unit unit = base.unit();
        Rally.Situation situation =
                new Rally.Situation(unit.grade(), status.hasLeader(base), unit.type(), unit.elite());
        return new Roll<>(procedures.rally(), situation, base.side(), Cast.of("base", base));
    }

    void attempt(Base base) {
        battle.purses.pay(List.of(base), measures.rallyCost, Purses.Purpose.RALLY);
        state.set(Slots.MAY_RALLY, base, false);
        if (battle.resolve(roll(base)) == Rally.Result.FAILS) {
            return;
        }
        if (status.isPursuing(base)) {
            battle.routs.endPursuit(base);
        } else {
            state.add(Slots.SHAKEN, base, -1);
            battle.tell(RALLIES, base, null, status.shaken(base));
        }
    }
}
