package acies.app.server.view;

import acies.app.wire.Forecast;
import acies.app.wire.Preview;
import acies.engine.dice.SeededDice;
import acies.engine.dice.WatchedDice;
import acies.engine.play.Decision;
import acies.engine.play.Order;
import acies.engine.state.Agenda;
import acies.table.game.Setup;
import acies.table.game.TableBattle;
import acies.table.geometry.Box;
import acies.table.move.Manoeuvres;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Orders tried one after another on a copy of a seat's battle, with dice that count for nothing. */
final class Rehearsal {
    private static final int MOST_FORECASTS = 6;

    private final TableBattle<?> battle;
    private final Forecasts odds;
    private final List<Order> orders = new ArrayList<>();
    private final List<acies.app.wire.Piece> ghosts = new ArrayList<>();
    private final List<Forecast> forecasts = new ArrayList<>();
    private String first = "";
    private int cost;
    private boolean open = true;

    Rehearsal(Setup setup, TableBattle<?> mirror, Forecasts odds) {
        this.battle = setup.open(new WatchedDice(new SeededDice(0), face -> open = false));
        this.odds = odds;
        battle.restore(mirror.state());
    }

    TableBattle<?> battle() {
        return battle;
    }

    List<Order> orders() {
        return orders;
    }

    /** Whether another order can follow: nothing has been rolled, and the question is still the same. */
    boolean isOpen() {
        return open;
    }

    /** The order must be legal. */
    void add(Order order) {
        Decision decision = Objects.requireNonNull(battle.decision());
        if (orders.isEmpty()) {
            first = Orders.words(decision, order, battle.scenario().scale());
        }
        orders.add(order);
        cost += decision.cost(order);
        decision.forecast(order).stream()
                .limit((long) MOST_FORECASTS - forecasts.size())
                .map(odds::of)
                .forEach(forecasts::add);
        List<Box> boxes = decision instanceof Manoeuvres manoeuvres ? manoeuvres.ghosts(order) : List.of();
        List<acies.app.wire.Piece> before = ghosts(order, boxes);
        boolean reshaped = IntStream.range(0, boxes.size())
                .anyMatch(i -> boxes.get(i).width()
                        != battle.table().box(order.pieces().get(i)).width());
        open &= decision.continuesAfter(order);
        if (open) {
            List<Agenda.Entry> agenda = battle.state().agenda().entries();
            battle.submit(order);
            open &= agenda.equals(battle.state().agenda().entries());
        }
        // A new formation shows its new files and ranks.
        ghosts.addAll(open && reshaped ? ghosts(order, boxes) : before);
    }

    private List<acies.app.wire.Piece> ghosts(Order order, List<Box> boxes) {
        return IntStream.range(0, boxes.size())
                .mapToObj(i ->
                        Scenery.piece(battle, battle.table().own(order.pieces().get(i)), boxes.get(i)))
                .toList();
    }

    /** The first order in full, and how many follow it. */
    String words() {
        int more = orders.size() - 1;
        if (more == 0) {
            return first;
        }
        return first + ", with " + more + (more == 1 ? " more group" : " more groups")
                + (cost == 0 ? "" : " (" + cost + " in all)");
    }

    /** All that was added, out of so many that were wanted; the refusal if that is nothing. */
    Preview preview(int wanted, @Nullable String refusal) {
        if (orders.isEmpty()) {
            return new Preview(null, refusal, "", List.of(), List.of(), List.of(), List.of());
        }
        int left = wanted - orders.size();
        String text =
                words() + (left == 0 ? "" : "; " + left + (left == 1 ? " group is" : " groups are") + " left out");
        return new Preview(Orders.wire(orders), null, text, ghosts, List.of(), List.of(), forecasts);
    }
}
