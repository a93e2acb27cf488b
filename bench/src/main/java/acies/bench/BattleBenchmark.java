package acies.bench;

import acies.bots.BotKind;
import acies.bots.Seat;
import acies.record.library.Fixture;
import acies.record.library.Library;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/** Whole battles a second between two {@code drill} bots, each with a new seed. */
// The optimising compiler takes some fifteen seconds to get through a whole ruleset.
@Warmup(iterations = 8, time = 2)
public class BattleBenchmark extends Measured {
    @Param({
        "bench-30",
        "bench-100",
        "spqr-mirror",
        "hoplite-mirror",
        "hosts-mirror",
        "simon-ancients-mirror",
        "simon-tanks-mirror"
    })
    public String scenario = "";

    @SuppressWarnings("NullAway.Init")
    private Fixture fixture;

    private long seed;

    @Setup
    public void open() {
        fixture = Library.standard().open(Library.standard().scenario(scenario), null);
    }

    @Benchmark
    public int battle() {
        seed++;
        return Seat.fight(fixture.stage(seed).setup(), BotKind.DRILL, BotKind.DRILL, seed)
                .turn();
    }
}
