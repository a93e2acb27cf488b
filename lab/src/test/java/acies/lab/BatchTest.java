package acies.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import acies.bots.BotKind;
import acies.bots.Seat;
import acies.engine.play.Verdict;
import acies.engine.state.Side;
import acies.record.library.Fixture;
import acies.record.library.Library;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class BatchTest {
    private static Result won(long seed) {
        Result.Showing showing = new Result.Showing(10, 4, 0.5);
        return new Result.Fought(seed, new Verdict(Side.A, Verdict.Cause.BROKEN), 6, false, showing, showing, seed);
    }

    @Test
    void rolledBattlesAreTheSameOnAnyNumberOfThreadsAndAlone() {
        Library library = Library.standard();
        Fixture fixture = library.open(library.encounter("hoplite", "spartan", "thracian", "greece"), null);
        Batch batch = new Batch(fixture, BotKind.DRILL, BotKind.RANDOM, 9, 12);
        List<Result> one = new ArrayList<>();
        List<Result> four = new ArrayList<>();
        assertThat(batch.run(4, four::add).signature())
                .isEqualTo(batch.run(1, one::add).signature());
        assertThat(four).isEqualTo(one).hasSize(12).doesNotHaveDuplicates();

        long seed = one.get(7).seed();
        assertThat(Result.Fought.of(seed, Seat.fight(fixture.stage(seed).setup(), BotKind.DRILL, BotKind.RANDOM, seed)))
                .isEqualTo(one.get(7));
    }

    @Test
    void aFailedBattleIsReportedWithItsSeedAndTheRestGoOn() {
        Batch batch = new Batch(
                seed -> {
                    if (seed % 5 == 0) {
                        throw new IllegalStateException("stuck");
                    }
                    return won(seed);
                },
                1,
                10);
        StringWriter csv = new StringWriter();
        Summary summary;
        try (ResultSheet sheet = new ResultSheet(csv)) {
            summary = batch.run(2, sheet);
        }
        assertThat(summary.battles()).isEqualTo(10);
        assertThat(summary.wins(Side.A)).isEqualTo(new Rate(8, 8));
        assertThat(summary.meanTurns()).isEqualTo(6);
        assertThat(summary.failures()).hasSize(2).allSatisfy(failure -> {
            assertThat(failure.seed() % 5).isZero();
            assertThat(csv.toString())
                    .contains(failure.seed() + ",,failed,,,,,,,java.lang.IllegalStateException: stuck");
        });
        assertThat(csv.toString().lines()).hasSize(11);
    }

    @Test
    void resultsNeverPileUp() {
        AtomicInteger held = new AtomicInteger();
        AtomicInteger most = new AtomicInteger();
        Batch batch = new Batch(
                seed -> {
                    most.accumulateAndGet(held.incrementAndGet(), Math::max);
                    return won(seed);
                },
                1,
                100_000);
        assertThat(batch.run(2, result -> held.decrementAndGet()).battles()).isEqualTo(100_000);
        assertThat(most.get()).isLessThanOrEqualTo(128);
    }

    @Test
    void intervalsAreClopperAndPearsons() {
        assertThat(new Rate(5, 10).low()).isCloseTo(0.1871, within(1e-4));
        assertThat(new Rate(5, 10).high()).isCloseTo(0.8129, within(1e-4));
        assertThat(new Rate(0, 20).low()).isZero();
        assertThat(new Rate(0, 20).high()).isCloseTo(1 - Math.pow(0.025, 1.0 / 20), within(1e-6));
        assertThat(new Rate(0, 0).high()).isEqualTo(1);
    }
}
