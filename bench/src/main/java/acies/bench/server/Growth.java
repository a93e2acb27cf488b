package acies.bench.server;

import acies.app.wire.NewGame;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.Locale;

/**
 * What a whole game costs at ten times the usual army, and at ten times the usual length. Both armies hold their ground
 * until nightfall, so that every turn is the same work.
 */
public final class Growth {
    private Growth() {}

    public static void main(String[] args) throws IOException {
        try (Served served = new Served()) {
            measure(served, 30, 200);
            measure(served, 300, 20);
            System.out.println("bases a side | turns | orders | ms an order | save, KB | heap, KB");
            System.out.println(measure(served, 30, 20));
            System.out.println(measure(served, 300, 20));
            System.out.println(measure(served, 30, 200));
        }
    }

    private static String measure(Served served, int bases, int turns) {
        long heap = heap();
        String source = String.format(Locale.ROOT, """
            {ruleset: spqr, title: Growth, region: italy, rules: {army-morale: {nightfall: %d}},
             sides: {a: {army: early-empire-roman, size: %d, plan: hold}, b: {army: early-empire-roman, size: %<d, plan: hold}}}""", turns, bases);
        Player player = new Player(served, new NewGame(null, source, null, "human", "hold", 1L, null), 1);
        long time = 0;
        int orders = 0;
        for (; !player.isOver(); orders++) {
            time += player.order(false);
        }
        int save = served.send("games/" + player.view().id() + "/save", null).join().length;
        return String.format(
                Locale.ROOT,
                "%d | %d | %d | %.1f | %d | %d",
                bases,
                player.view().turn(),
                orders,
                time / 1e6 / orders,
                save >> 10,
                (heap() - heap) >> 10);
    }

    private static long heap() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
