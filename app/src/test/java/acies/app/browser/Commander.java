package acies.app.browser;

import static java.util.Comparator.comparingDouble;
import static org.assertj.core.api.Assertions.assertThat;

import acies.app.browser.Screen.Spot;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** Plays any ruleset by what the page shows: attacks with the nearest troops, drags the rest forward, and passes. */
final class Commander {
    static final String READY = ".piece[data-ready=true]";
    static final String ODDS = ".odds.held";
    private static final String FIGHT = ".offer:is([data-aim=attack], [data-aim=shoot])";
    private static final int MOST_STEPS = 1500;
    private static final int ATTACKS_A_PHASE = 2;
    private static final int STRIDE_PIXELS = 130;

    private final Screen screen;
    private final Set<String> tried = new HashSet<>();
    private int drags;

    Commander(Screen screen) {
        this.screen = screen;
    }

    /** How many drags have led to an order or to odds. */
    int drags() {
        return drags;
    }

    void playUntil(BooleanSupplier done) {
        for (int steps = 0; !done.getAsBoolean(); steps++) {
            assertThat(steps).as("steps taken").isLessThan(MOST_STEPS);
            step();
        }
    }

    void playToTheEnd() {
        playUntil(() -> screen.has("dialog.verdict"));
    }

    private void step() {
        if (screen.has(ODDS)) {
            screen.click(screen.find(ODDS + " .primary"));
            return;
        }
        String phase = screen.find(".turn, .orders h2").allTextContents().toString();
        List<Spot> ready = screen.spots(READY);
        if (screen.has(FIGHT) && tried.add(phase + screen.find(FIGHT).first().textContent())) {
            screen.click(screen.find(FIGHT).first());
        } else if (ready.isEmpty() || !screen.has(".offer.primary") || !manoeuvre(phase, ready)) {
            answer();
        }
    }

    private boolean manoeuvre(String phase, List<Spot> ready) {
        screen.press("f");
        List<Spot> enemies = screen.spots(".piece.enemy");
        if (enemies.isEmpty()) {
            return false;
        }
        List<Spot> nearestFirst = screen.spots(READY).stream()
                .sorted(comparingDouble(own -> own.distance(nearest(own, enemies))))
                .toList();
        for (int i = 0; i < Math.min(ATTACKS_A_PHASE, ready.size()); i++) {
            if (tried.add(phase + i)) {
                screen.press("Escape");
                drag(nearestFirst.get(i), nearest(nearestFirst.get(i), enemies));
                return true;
            }
        }
        if (!tried.add(phase)) {
            return false;
        }
        screen.press("a");
        drag(nearestFirst.get(0), nearestFirst.get(0).moved(0, -STRIDE_PIXELS));
        return true;
    }

    private void drag(Spot from, Spot to) {
        String before = screen.number();
        screen.drag(from, to);
        if (screen.has(ODDS) || !screen.number().equals(before)) {
            drags++;
        }
    }

    private void answer() {
        if (!screen.has(".amount button, .offer")) {
            screen.press("n");
        }
        screen.pass();
    }

    private static Spot nearest(Spot from, List<Spot> others) {
        return Collections.min(others, comparingDouble(from::distance));
    }
}
