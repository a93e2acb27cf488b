package acies.lab;

import acies.bots.BotKind;
import acies.bots.Seat;
import acies.engine.dice.SeededDice;
import acies.record.library.Fixture;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.LongFunction;

/** Many battles of one scenario. Each depends only on its own seed, so the thread count changes no result. */
public final class Batch {
    /** Enough that no thread waits for another's long battle, and few enough to keep memory flat. */
    private static final int WAITING_PER_THREAD = 64;

    /** Seeds of up to eleven digits come unharmed through spreadsheets and JSON. */
    private static final int SEED_BITS = 36;

    private final LongFunction<Result> battle;
    private final long firstSeed;
    private final int battles;

    public Batch(Fixture fixture, BotKind a, BotKind b, long seed, int battles) {
        this(own -> Result.Fought.of(own, Seat.fight(fixture.stage(own).setup(), a, b, own)), seed, battles);
    }

    Batch(LongFunction<Result> battle, long seed, int battles) {
        this.battle = battle;
        this.firstSeed = SeededDice.derive(seed, 0) >>> (Long.SIZE - SEED_BITS);
        this.battles = battles;
    }

    /** The seed of a battle, counted from 0. */
    public long seed(int index) {
        return firstSeed + index;
    }

    /** The watcher is told of every battle, in order, on the calling thread. */
    public Summary run(int threads, Consumer<Result> watcher) {
        Summary summary = new Summary();
        Queue<CompletableFuture<Result>> waiting = new ArrayDeque<>();
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            int started = 0;
            for (int done = 0; done < battles; done++) {
                while (started < battles && waiting.size() < threads * WAITING_PER_THREAD) {
                    long seed = seed(started++);
                    waiting.add(CompletableFuture.supplyAsync(() -> fight(seed), pool));
                }
                Result result = waiting.remove().join();
                summary.add(result);
                watcher.accept(result);
            }
        } finally {
            pool.shutdownNow();
        }
        return summary;
    }

    private Result fight(long seed) {
        try {
            return battle.apply(seed);
        } catch (RuntimeException | StackOverflowError | LinkageError | AssertionError failure) {
            return Result.Failed.of(seed, failure);
        }
    }
}
