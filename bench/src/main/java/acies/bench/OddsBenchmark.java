package acies.bench;

import acies.engine.odds.Odds;
import acies.engine.procedure.Procedure;
import acies.record.library.Library;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;

/** Exact odds of an opposed d6 roll through a table. Nothing is kept from one query to the next. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class OddsBenchmark extends Measured {
    private final Supplier<Odds> query =
            query(Library.standard().rulebook("spqr").procedure("melee"));

    private static <S extends Record> Supplier<Odds> query(Procedure<S, ?> melee) {
        S situation = melee.form()
                .read(List.of("a.type=tribal-foot", "a.charging=true", "b.type=legionaries", "first-round=true"));
        return () -> Odds.of(melee, situation);
    }

    @Benchmark
    public Odds opposedRoll() {
        return query.get();
    }
}
