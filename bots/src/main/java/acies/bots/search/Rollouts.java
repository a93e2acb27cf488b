package acies.bots.search;

import acies.table.game.Setup;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** Plays trials out. With a deadline it uses every core; the results are the same, unless the deadline is reached. */
final class Rollouts {
    record Job(Sandbox.Trial trial, long luck) {}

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

    private boolean isLate() {
        return deadline != null && System.nanoTime() - started >= deadline.toNanos();
    }

    private Sandbox.Result play(Job job, Sandbox.Outlook outlook) {
        Sandbox sandbox = Objects.requireNonNullElseGet(idle.poll(), () -> new Sandbox(setup));
        Sandbox.Result result = sandbox.play(job.trial(), outlook, job.luck());
        idle.add(sandbox);
        return result;
    }
}
