package acies.rules.simon.common;

import acies.engine.play.Cast;
import acies.engine.play.Decision;
import acies.engine.play.Event;
import acies.engine.play.Roll;
import acies.engine.play.Step;
import acies.engine.procedure.Told;
import acies.engine.state.Piece;
import acies.engine.state.Side;
import acies.table.game.TableBattle;
import acies.table.troops.Table;

/** The frame of both games: the sides dice for the first move and deploy, and then each has a half of every bound. */
public final class Bounds {
    /** What a game puts in the frame. */
    public interface Game {
        Decision deployment(Side side);

        /** Pushes the steps of a side's half-bound. */
        void openHalf(Side side);

        /** Follows the second half, and may end the battle. */
        void closeBound();
    }

    private static final Event.Kind MOVES_FIRST =
            new Event.Kind("moves-first", "{side} will move first in each bound.");
    private static final Event.Kind HALF_BOUND = new Event.Kind("half-bound", "Bound {value}: the half of {side}.");

    private final TableBattle<?> battle;
    private final FirstMove firstMove;
    private final Step dicing;
    private final Step deploy;
    private final Step bound;
    private final Step half;
    private final Step close;

    public Bounds(TableBattle<?> battle, FirstMove firstMove, Game game) {
        this.battle = battle;
        this.firstMove = firstMove;
        this.dicing = battle.step("first-move", task -> dice());
        this.deploy = battle.question(
                "deploy",
                task -> battle.scenario().force(task.side()).isUnplaced() ? game.deployment(task.side()) : null);
        this.bound = battle.step("bound", task -> bound());
        this.half = battle.step("half-bound", task -> {
            battle.tell(HALF_BOUND, task.side(), battle.turn());
            game.openHalf(task.side());
        });
        this.close = battle.step("close-bound", task -> {
            game.closeBound();
            battle.judgeObjectives();
        });
    }

    public void open() {
        dicing.push();
    }

    private void dice() {
        Cast cast = Cast.of("a", head(Side.A)).and("b", head(Side.B));
        Told result = battle.resolve(new Roll<>(firstMove, new FirstMove.Sides(), Side.A, cast));
        if (result.equals(FirstMove.TIE)) {
            dicing.push();
            return;
        }
        Side first = result.equals(FirstMove.A) ? Side.A : Side.B;
        battle.state().set(CommonSlots.MOVES_FIRST, first, true);
        battle.tell(MOVES_FIRST, first, 0);
        bound.push();
        inTurn(deploy);
    }

    /** A side's general, or its first unit if it has none. */
    private Piece head(Side side) {
        Table<?> table = battle.table();
        return table.leaders(side).isEmpty()
                ? table.army(side).get(0)
                : table.leaders(side).get(0);
    }

    private void bound() {
        battle.nextTurn();
        bound.push();
        close.push();
        inTurn(half);
    }

    private void inTurn(Step step) {
        Side first = battle.state().is(CommonSlots.MOVES_FIRST, Side.A) ? Side.A : Side.B;
        step.push(first.enemy());
        step.push(first);
    }
}
