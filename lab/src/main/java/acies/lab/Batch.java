package acies.lab;

import acies.bots.BotKind;
import acies.engine.dice.Seeds;
import acies.record.library.Fixture;
import java.util.function.Consumer;
import java.util.function.LongFunction;

/** Many battles of one scenario. Each depends only on its own seed, so the thread count changes no result. */
public final class Batch {
    private final LongFunction<Result> battle;
    private final long seed;
    private final int battles;

    public Batch(Fixture fixture, BotKind a, BotKind b, long seed, int battles) {
        this(own -> new Bout(fixture.stage(own), a, b, own).fight(null), seed, battles);
    }

    Batch(LongFunction<Result> battle, long seed, int battles) {
        this.battle = battle;
        this.seed = seed;
        this.battles = battles;
    }

    /** The seed of a battle, counted from 0. */
    public long seed(int index) {
        return Seeds.battle(seed, index);
    }

    /** The watcher is told of every battle, in order, on the calling thread. */
    public Summary run(int threads, Consumer<Result> watcher) {
        Summary summary = new Summary();
        Crew.run(threads, 0, battles, index -> Result.of(seed(index), battle), result -> {
            summary.add(result);
            watcher.accept(result);
            return true;
        });
        return summary;
    }
}
