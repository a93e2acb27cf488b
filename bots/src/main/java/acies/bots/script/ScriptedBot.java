package acies.bots.script;

import acies.bots.Bot;
import acies.engine.dice.Dice;
import acies.engine.play.Amount;
import acies.engine.play.Decision;
import acies.engine.play.Order;
import acies.table.game.TableBattle;
import acies.table.move.Manoeuvres;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes each body of troops once in a phase, the foremost first, and does with it what a doctrine says. */
public final class ScriptedBot implements Bot {
    private final Doctrine doctrine;
    private final Dice dice;

    private final Deque<Order> wanted = new ArrayDeque<>();
    private @Nullable Phase phase;
    private String wantedIn = "";

    public ScriptedBot(Doctrine doctrine, Dice dice) {
        this.doctrine = doctrine;
        this.dice = dice;
    }

    @Override
    public Order choose(TableBattle<?> view, Decision decision) {
        if (decision instanceof Manoeuvres manoeuvres) {
            return manoeuvre(view, manoeuvres);
        }
        List<Amount> amounts = decision.amounts();
        for (Amount amount : amounts) {
            Order order = amount.order()
                    .with(Math.max(amount.min(), Math.min(amount.max(), doctrine.amount(view, amount, dice))));
            // Where the question stays open, giving nothing would only bring it back.
            if (order.amount() > amount.min() || !decision.continuesAfter(order)) {
                return order;
            }
        }
        return pick(view, decision);
    }

    private Order manoeuvre(TableBattle<?> view, Manoeuvres decision) {
        Phase current = phase;
        if (current == null || !current.goesOnIn(decision)) {
            Order forAll = orderForAll(view, decision);
            if (forAll != null && !doctrine.singlesOut(view, decision.side())) {
                return taking(decision, forAll);
            }
            current = new Phase(view, decision, doctrine.habits(view), forAll != null);
            phase = current;
        }
        for (Body body = current.next(); body != null; body = current.next()) {
            Order order = body.isPresent() ? doctrine.order(current, body) : null;
            if (order != null) {
                return order;
            }
        }
        phase = null;
        return current.endsWithOrderForAll()
                ? Objects.requireNonNullElse(orderForAll(view, decision), Order.DONE)
                : Order.DONE;
    }

    private @Nullable Order orderForAll(TableBattle<?> view, Manoeuvres decision) {
        for (Order offer : decision.offersForAll()) {
            if (doctrine.worth(view, decision, offer) > 0) {
                return offer;
            }
        }
        return null;
    }

    /** Where one question takes several orders, the offers are ranked once and then given in turn. */
    private Order pick(TableBattle<?> view, Decision decision) {
        while (!wanted.isEmpty() && wantedIn.equals(decision.title())) {
            Order order = wanted.remove();
            if (view.check(order) == null) {
                return taking(decision, order);
            }
        }
        record Ranked(Order order, double worth) {}
        List<Order> offers = decision.offers();
        List<Ranked> ranked = new ArrayList<>(offers.size());
        for (Order offer : offers) {
            ranked.add(new Ranked(offer, offers.size() == 1 ? 0 : doctrine.worth(view, decision, offer)));
        }
        ranked.sort((one, other) -> Double.compare(other.worth(), one.worth()));
        wanted.clear();
        ranked.forEach(each -> wanted.add(each.order()));
        wantedIn = decision.title();
        return taking(decision, wanted.remove());
    }

    private Order taking(Decision decision, Order order) {
        if (!decision.continuesAfter(order)) {
            wanted.clear();
            phase = null;
        }
        return order;
    }
}
