package acies.lab;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntFunction;
import java.util.function.Predicate;

/** Does numbered work on several threads and hands it back in order, so that their number changes no result. */
public final class Crew {
    /** Enough that no thread waits for another's long battle, and few enough to keep memory flat. */
    private static final int WAITING_PER_THREAD = 64;

    private Crew() {}

    /**
     * @param taker given each result on the calling thread; it answers whether more are wanted
     * @throws CancellationException if the calling thread is interrupted
     */
    public static <T> void run(int threads, int from, int to, IntFunction<T> work, Predicate<? super T> taker) {
        Queue<Future<T>> waiting = new ArrayDeque<>();
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            int started = from;
            for (int done = from; done < to; done++) {
                while (started < to && waiting.size() < threads * WAITING_PER_THREAD) {
                    int index = started++;
                    waiting.add(pool.submit(() -> work.apply(index)));
                }
                if (!taker.test(waiting.remove().get())) {
                    return;
                }
            }
        } catch (InterruptedException stop) {
            throw new CancellationException();
        } catch (ExecutionException failure) {
            throw new IllegalStateException(failure.getCause());
        } finally {
            pool.shutdownNow();
        }
    }
}
