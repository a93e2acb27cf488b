package acies.bots.search;

import acies.bots.script.Scheme;
import acies.engine.dice.SeededDice;
import acies.engine.play.Order;
import acies.table.game.Setup;
import acies.table.game.TableBattle;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Plays trials out. With a deadline it uses every core; the results are the same, unless the deadline is reached. */
final class Rollouts {
    record Job(Sandbox.Trial trial, long seed) {}

    private final Setup setup;
    private final @Nullable Duration deadline;
    private final Queue<Sandbox> idle = new ConcurrentLinkedQueue<>();
    private long started;

    Rollouts(Setup setup, @Nullable Duration deadline) {
        this.setup = setup;
        this.deadline = deadline;
    }

    void startClock() {
        started = deadline == null ? 0 : System.nanoTime();
    }

    /** A result for each job, or none at all if time ran out. */
    List<Sandbox.Result> play(List<Job> jobs, Sandbox.Outlook outlook) {
        List<Sandbox.Result> results = (deadline == null ? jobs.stream() : jobs.parallelStream())
                .filter(job -> !isLate())
                .map(job -> play(job, outlook))
                .toList();
        return results.size() == jobs.size() ? results : List.of();
    }

    /** The mean value of each of some ways to begin, all under the same luck; none if time ran out. */
    double[] compare(TableBattle<?> view, List<List<Order>> ways, Sandbox.Outlook outlook, int rollouts, long seed) {
        int lucks = Math.max(1, rollouts / ways.size());
        Scheme usual = Scheme.usual(view);
        List<Job> jobs = IntStream.range(0, lucks * ways.size())
                .mapToObj(job -> new Job(
                        new Sandbox.Trial(view.state(), ways.get(job / lucks), usual),
                        SeededDice.derive(seed, job % lucks)))
                .toList();
        List<Sandbox.Result> results = play(jobs, outlook);
        double[] values = new double[results.size() / lucks];
        for (int job = 0; job < results.size(); job++) {
            values[job / lucks] += results.get(job).value() / lucks;
        }
        return values;
    }

    private boolean isLate() {
        return deadline != null && System.nanoTime() - started >= deadline.toNanos();
    }

    private Sandbox.Result play(Job job, Sandbox.Outlook outlook) {
        Sandbox sandbox = Objects.requireNonNullElseGet(idle.poll(), () -> new Sandbox(setup));
        Sandbox.Result result = sandbox.play(job.trial(), outlook, job.seed());
        idle.add(sandbox);
        return result;
    }
}
