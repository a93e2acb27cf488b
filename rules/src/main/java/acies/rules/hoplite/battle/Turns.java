package acies.rules.hoplite.battle;

import acies.engine.play.Cast;
import acies.engine.play.Event;
import acies.engine.play.Roll;
import acies.engine.play.Step;
import acies.engine.procedure.Told;
import acies.engine.state.Side;
import acies.engine.state.Whole;
import acies.rules.hoplite.procedure.TurnOrder;
import acies.rules.hoplite.troops.Personality;
import java.util.Objects;

/** The sequence of play. */
final class Turns extends Chapter {
    private static final Event.Kind BEGINS = new Event.Kind("side-turn", "Turn {value}: {side} to move.");

    final Step turn;

    private final Step half;
    private final Step rest;
    private final Step judge;

    Turns(HopliteBattle battle) {
        super(battle);
        turn = battle.step("turn", task -> beginTurn());
        half = battle.step("side-turn", task -> beginHalf(task.side()));
        rest = battle.step("rest", task -> rest(task.side()));
        judge = battle.step("judge", task -> {
            battle.victory.judge();
            battle.judgeObjectives();
        });
    }

    Side first() {
        return state.is(Slots.B_FIRST, Whole.BATTLE) ? Side.B : Side.A;
    }

    void diceForFirstMove() {
        Cast cast = Cast.of("a", head(Side.A)).and("b", head(Side.B));
        Told result = TurnOrder.AGAIN;
        while (result.equals(TurnOrder.AGAIN)) {
            result = battle.resolve(new Roll<>(
                    procedures.turnOrder(), new TurnOrder.Rivals(rival(Side.A), rival(Side.B)), Side.A, cast));
        }
        state.set(Slots.B_FIRST, Whole.BATTLE, !result.equals(TurnOrder.A_FIRST));
    }

    /** Who rolls for a side. */
    private Unit head(Side side) {
        return Objects.requireNonNullElse(
                battle.generals.of(side), table.army(side).get(0));
    }

    private TurnOrder.Rival rival(Side side) {
        return new TurnOrder.Rival(
                battle.generals.of(side) == null ? Personality.NORMAL : battle.generals.character(side),
                traits(side).people());
    }

    private void beginTurn() {
        battle.nextTurn();
        if (measures.dicesEachTurn && battle.turn() > 1) {
            diceForFirstMove();
        }
        turn.push();
        judge.push();
        half.push(first().enemy());
        half.push(first());
    }

    private void beginHalf(Side side) {
        state.add(Slots.CLOCK, Whole.BATTLE, 1);
        battle.tell(BEGINS, side, battle.turn());
        battle.reinforce(side);
        for (Unit unit : battle.pieces()) {
            state.set(Slots.ORDERED, unit, false);
            state.set(Slots.SPENT, unit, 0);
            if (unit.side() == side) {
                state.set(Slots.MOVED, unit, 0);
            }
        }
        Step.inOrder(
                side,
                battle.compulsory.phase,
                battle.charges.phase,
                battle.moves.phase,
                battle.volleys.phase,
                battle.duels.phase,
                battle.combats.phase,
                battle.tests.phase,
                battle.tidings.phase,
                rest);
    }

    /** Troops who did nothing re-form without being told, and a whole turn out of combat clears their push-backs. */
    private void rest(Side side) {
        for (Unit unit : battle.pieces()) {
            int peace = units.since(Slots.FOUGHT_AT, unit);
            if (peace >= 2) {
                state.set(Slots.PUSHED_BACK, unit, 0);
            }
            if (unit.side() == side && units.isDisorganised(unit) && peace > 0 && table.has(unit) && isIdle(unit)) {
                battle.losses.reform(unit);
            }
        }
    }

    private boolean isIdle(Unit unit) {
        return units.since(Slots.BUSY_AT, unit) > 0
                && state.get(Slots.MOVED, unit) == 0
                && !units.status(unit).givesGround();
    }
}
