package acies.bots;

import acies.engine.dice.SeededDice;
import acies.engine.dice.Seeds;
import acies.engine.play.Battle;
import acies.engine.play.Decision;
import acies.engine.play.Order;
import acies.engine.state.Side;
import acies.table.game.Setup;
import acies.table.game.TableBattle;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A bot at its side of a battle. It is only ever shown a copy with the other side's secrets removed, and with other dice. */
public final class Seat {
    private final Side side;
    private final Bot bot;
    private final TableBattle<?> view;

    /** For batches: one thread and no clock, so that a seed always gives the same battle. */
    public Seat(Setup setup, Side side, BotKind kind, long battleSeed) {
        this(setup, side, kind, battleSeed, null);
    }

    /** For live play, where there is a deadline: a plan uses every core, and is the best found when time is up. */
    public Seat(Setup setup, Side side, BotKind kind, long battleSeed, @Nullable Duration deadline) {
        long seed = Seeds.bot(battleSeed, side);
        this.side = side;
        this.bot = kind.create(setup, new SeededDice(seed), deadline);
        this.view = setup.open(new SeededDice(~seed));
    }

    /** The bot's answer to the battle's decision, which must be this side's. */
    public Order choose(Battle<?> real) {
        view.mirror(real, side);
        return bot.choose(view, Objects.requireNonNull(view.decision()));
    }

    /** See {@link Bot#intent}. */
    public String intent() {
        return bot.intent();
    }

    /** Fights a battle between two bots from its start to its end. */
    public static TableBattle<?> fight(Setup setup, BotKind a, BotKind b, long seed) {
        TableBattle<?> battle = setup.open(new SeededDice(Seeds.dice(seed)));
        Seat seatA = new Seat(setup, Side.A, a, seed);
        Seat seatB = new Seat(setup, Side.B, b, seed);
        battle.start();
        for (Decision decision = battle.decision(); decision != null; decision = battle.decision()) {
            battle.submit(decision.side().of(seatA, seatB).choose(battle));
        }
        return battle;
    }
}
