package acies.lab;

import acies.bots.BotKind;
import acies.bots.Seat;
import acies.engine.dice.SeededDice;
import acies.engine.dice.Seeds;
import acies.engine.play.Decision;
import acies.engine.play.Event;
import acies.engine.state.Side;
import acies.record.journal.Game;
import acies.record.journal.Journal;
import acies.record.library.Staging;
import acies.table.game.TableBattle;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One battle between two bots, with all that decides it. */
public record Bout(Staging staging, BotKind a, BotKind b, long seed) {
    /** @throws CancellationException at the next decision, if the thread is interrupted */
    public Result.Fought fight(@Nullable Consumer<Event> listener) {
        TableBattle<?> battle = staging.setup().open(new SeededDice(Seeds.dice(seed)));
        Seat seatA = seat(Side.A);
        Seat seatB = seat(Side.B);
        battle.listen(listener);
        battle.start();
        for (Decision decision = battle.decision(); decision != null; decision = battle.decision()) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            battle.submit(decision.side().of(seatA, seatB).choose(battle));
        }
        return Result.Fought.of(seed, battle);
    }

    /** The same battle with its record, which ends early if the battle fails. */
    public Journal record() {
        Game game = Game.start(staging, seed, a.id(), b.id());
        Seat seatA = seat(Side.A);
        Seat seatB = seat(Side.B);
        TableBattle<?> battle = game.battle();
        Result.of(seed, unused -> {
            for (Decision decision = battle.decision(); decision != null; decision = battle.decision()) {
                Seat seat = decision.side().of(seatA, seatB);
                game.give(seat.choose(battle), seat.intent());
            }
            return Result.Fought.of(seed, battle);
        });
        return game.journal();
    }

    private Seat seat(Side side) {
        return new Seat(staging.setup(), side, side.of(a, b), seed);
    }
}
