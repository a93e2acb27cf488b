package acies.app.cli;

import acies.engine.state.Side;
import acies.lab.Batch;
import acies.lab.Result;
import acies.lab.ResultSheet;
import acies.lab.Summary;
import acies.record.library.Fixture;
import acies.table.scenario.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.core.exc.JacksonIOException;

@Command(
        description = "Have two bots fight a scenario many times, and count who wins.",
        footer = {
            "  acies simulate marathon -n 20",
            "  acies simulate spqr-mirror -n 20 --bots drill,rush --seed 1 --csv battles.csv"
        })
final class SimulateCommand extends BattleQuery {
    private static final int MOST_BATTLES = 100_000_000;

    @Option(
            names = {"-n", "--battles"},
            paramLabel = "N",
            description = "How many battles (default: ${DEFAULT-VALUE}).")
    private long battles = 100;

    @Mixin
    private Threads threads = new Threads();

    @Option(
            names = "--csv",
            paramLabel = "FILE",
            description = "Write a row for each battle, with the seed that 'acies battle --seed' fights it again by.")
    private @Nullable Path csv;

    @Override
    Answer answer() {
        int count = Arguments.within("-n", battles, 1, MOST_BATTLES);
        int workers = threads.count();
        Fixture fixture = fixture();
        Batch batch = new Batch(fixture, bot(Side.A), bot(Side.B), seed.value(), count);
        // Staging one battle now makes a fault in the scenario the user's to mend, and not a batch of failures.
        Scenario scenario = fixture.stage(batch.seed(0)).scenario();
        checkOutput(csv);
        long start = System.nanoTime();
        Summary summary = csv == null ? run(batch, workers, result -> {}) : runInto(csv, batch, workers);
        double seconds = (System.nanoTime() - start) / 1e9;
        return new Standings(summary, scenario, bot(Side.A), bot(Side.B), seed.value(), batch.seed(0), seconds)
                .answer();
    }

    private Summary runInto(Path file, Batch batch, int workers) {
        try (ResultSheet sheet = new ResultSheet(Files.newBufferedWriter(file))) {
            return run(batch, workers, sheet);
        } catch (IOException failure) {
            throw Arguments.unwritable(file, failure);
        } catch (JacksonIOException failure) {
            throw Arguments.unwritable(file, Objects.requireNonNull(failure.getCause()));
        }
    }

    private Summary run(Batch batch, int workers, Consumer<Result> watcher) {
        try (Progress bar = new Progress("Fighting", battles, 0)) {
            return batch.run(workers, watcher.andThen(result -> bar.step()));
        }
    }
}
