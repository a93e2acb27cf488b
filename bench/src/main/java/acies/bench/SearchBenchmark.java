package acies.bench;

import acies.bots.BotKind;
import acies.bots.Seat;
import acies.engine.dice.SeededDice;
import acies.engine.play.Decision;
import acies.engine.state.Side;
import acies.record.library.Library;
import acies.table.game.TableBattle;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** How long {@code search} thinks in one turn of live play against {@code drill}, on every core. Battles follow one another. */
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init")
public class SearchBenchmark extends Measured {
    @Param({"bench-30", "bench-100", "hosts-mirror", "simon-tanks-mirror"})
    public String scenario = "";

    private TableBattle<?> battle;
    private Seat search;
    private Seat drill;
    private long seed;

    @Setup(Level.Invocation)
    public void open() {
        if (seed == 0 || battle.isOver()) {
            var setup = Library.standard()
                    .open(Library.standard().scenario(scenario), null)
                    .stage(++seed)
                    .setup();
            battle = setup.open(new SeededDice(seed));
            // The deadline is out of reach, so that all the work is done.
            search = new Seat(setup, Side.A, BotKind.SEARCH, seed, Duration.ofHours(1));
            drill = new Seat(setup, Side.B, BotKind.DRILL, seed);
            battle.start();
            playUntil(1);
        }
    }

    @Benchmark
    public void turn() {
        playUntil(battle.turn() + 1);
    }

    private void playUntil(int turn) {
        for (Decision next = battle.decision(); next != null && battle.turn() < turn; next = battle.decision()) {
            battle.submit(next.side().of(search, drill).choose(battle));
        }
    }
}
