package acies.bench;

import acies.engine.odds.Odds;
import acies.engine.procedure.Contest;
import acies.engine.procedure.Procedure;
import acies.engine.state.Side;
import acies.record.library.Library;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** An exact fight to the finish in which each die hits on 5 or more, and each hit takes one of the enemy's dice. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class FinishBenchmark extends Measured {
    /** For each side. */
    @Param({"12", "30"})
    public int dice;

    @SuppressWarnings("NullAway.Init")
    private Supplier<Odds> query;

    @Setup
    public void drawUp() {
        query = query(Library.standard().rulebook("hosts").procedure("melee"));
        if (!query.get().exact()) {
            throw new IllegalStateException("The fight was sampled, so its time says nothing of the exact solver");
        }
    }

    /** A levy company of light infantry has one die and falls to one hit, and cover makes the score needed 5. */
    private <S extends Record> Supplier<Odds> query(Procedure<S, ?> melee) {
        S situation = melee.form()
                .read(Side.BOTH.stream()
                        .flatMap(side ->
                                List.of("type=light-infantry", "grade=levy", "cover=true", "stands=" + dice).stream()
                                        .map(key -> side.id() + "." + key))
                        .toList());
        return () -> Odds.toFinish((Contest<S, ?>) melee, situation);
    }

    @Benchmark
    public Odds toFinish() {
        return query.get();
    }
}
