package acies.bench.server;

import acies.app.lab.wire.StudyEntry;
import acies.app.wire.NewGame;
import acies.app.wire.Pulse;
import acies.app.wire.View;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import tools.jackson.databind.json.JsonMapper;

/**
 * Many games at once, while a study runs and a searching bot thinks at a further table. Half are against {@code drill}.
 * The rest are between two people, with a second screen that follows each order. The clients share the machine.
 *
 * <p>Arguments: games (500), seconds measured after as many of warming up (60), mean seconds between a game's orders (5).
 */
public final class Load {
    private static final List<String> SCENARIOS = List.of("marathon", "mons-graupius", "lechaeum", "ridge", "telamon");
    private static final String STUDY =
            "{scenario: spqr-mirror, compare: [{ruleset: spqr, army-morale: {nightfall: 23}}], battles: 400000, stop-early: false}";

    private final Served served;
    private final double pause;
    // So many that no order waits for a client's thread, which would hide a slow answer.
    private final ScheduledExecutorService clients = Executors.newScheduledThreadPool(64);
    private final Queue<Long> answers = new ConcurrentLinkedQueue<>();
    private final Queue<Throwable> failures = new ConcurrentLinkedQueue<>();
    private final AtomicInteger searched = new AtomicInteger();
    private final Random random = new Random(1);

    private Load(Served served, double pause) {
        this.served = served;
        this.pause = pause;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        int games = args.length > 0 ? Integer.parseInt(args[0]) : 500;
        int seconds = args.length > 1 ? Integer.parseInt(args[1]) : 60;
        try (Served served = new Served()) {
            Load load = new Load(served, args.length > 2 ? Double.parseDouble(args[2]) : 5);
            try {
                load.run(games, seconds);
            } finally {
                load.clients.shutdownNow();
            }
        }
    }

    private void run(int games, int seconds) throws InterruptedException {
        List<Runnable> tables = IntStream.range(0, games)
                .mapToObj(table -> open(table, table % 2 == 0 ? "drill" : "human"))
                .toList();
        tables.forEach(this::later);
        later(open(0, "search"));
        served.send("lab/studies", new StudyEntry.NewStudy(STUDY, "", "")).join();
        TimeUnit.SECONDS.sleep(seconds);
        answers.clear();
        searched.set(0);
        int fought = fought();
        TimeUnit.SECONDS.sleep(seconds);
        long[] times = answers.stream().mapToLong(Long::longValue).sorted().toArray();
        List<Throwable> failed = List.copyOf(failures);
        System.out.printf(
                Locale.ROOT,
                "%d games, %d cores: %d orders in %d s, answered in %.1f ms (median), %.1f ms (99th percentile), %.0f ms (worst)%n",
                games,
                Runtime.getRuntime().availableProcessors(),
                times.length,
                seconds,
                times[times.length / 2] / 1e6,
                times[times.length * 99 / 100] / 1e6,
                times[times.length - 1] / 1e6);
        System.out.printf(
                Locale.ROOT,
                "Meanwhile: %d battles of a study, %d orders against search, %d failures%n",
                fought() - fought,
                searched.get(),
                failed.size());
        failed.stream().findFirst().ifPresent(System.out::println);
    }

    private int fought() {
        return served.ask("lab/studies", null, StudyEntry[].class)[0].fought();
    }

    /** Lays out a game, and gives what plays its first order. */
    private Runnable open(int table, String opponent) {
        long seed = random.nextLong();
        Player player = new Player(
                served,
                new NewGame(SCENARIOS.get(table / 2 % SCENARIOS.size()), null, null, "human", opponent, seed, null),
                seed);
        if (opponent.equals("human")) {
            follow(player, player.view().number());
        }
        return () -> play(player, table, opponent);
    }

    private void play(Player player, int table, String opponent) {
        boolean searching = opponent.equals("search");
        long took = player.order(!searching);
        if (searching) {
            searched.incrementAndGet();
        } else {
            answers.add(took);
        }
        later(() -> {
            if (player.isOver()) {
                later(open(table, opponent));
            } else {
                play(player, table, opponent);
            }
        });
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The work reports its own failure.
    private void later(Runnable work) {
        long delay = (long) (-Math.log(1 - random.nextDouble()) * pause * 1000);
        clients.schedule(
                () -> {
                    try {
                        work.run();
                    } catch (RuntimeException failure) {
                        failures.add(failure);
                    }
                },
                delay,
                TimeUnit.MILLISECONDS);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Likewise.
    private void follow(Player player, int number) {
        View view = player.view();
        String game = "games/" + view.id();
        served.send(game + "/news?number=" + number, null)
                .thenApply(news -> JsonMapper.shared().readValue(news, Pulse.class))
                .thenCompose(pulse ->
                        served.send(game + "?since=" + view.settled(), null).thenApply(unused -> pulse))
                .whenComplete((pulse, failure) -> {
                    if (failure != null) {
                        failures.add(failure);
                    } else if (!player.isOver()) {
                        follow(player, pulse.number());
                    }
                });
    }
}
