package acies.bots;

import acies.engine.dice.Dice;
import acies.engine.play.Amount;
import acies.engine.play.Decision;
import acies.engine.play.Order;
import acies.table.game.TableBattle;
import acies.table.geometry.Facing;
import acies.table.geometry.Point;
import acies.table.move.Manoeuvres;
import acies.table.move.Wish;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import java.util.ArrayList;
import java.util.List;

/** Gives legal orders of every kind at random. It leans toward the enemy, so that its battles reach the rules of combat. */
final class RandomBot implements Bot {
    private static final int TRIES = 4;

    private final Dice dice;

    RandomBot(Dice dice) {
        this.dice = dice;
    }

    @Override
    public Order choose(TableBattle<?> view, Decision decision) {
        if (decision instanceof Manoeuvres manoeuvres) {
            return manoeuvre(view, manoeuvres);
        }
        List<Order> orders = new ArrayList<>(decision.offers());
        for (Amount amount : decision.amounts()) {
            orders.add(amount.order().with(amount.min() + dice.roll(amount.max() - amount.min() + 1) - 1));
        }
        return dice.pick(orders);
    }

    private Order manoeuvre(TableBattle<?> view, Manoeuvres decision) {
        List<? extends List<? extends Stand>> groups = decision.groups();
        for (int i = 0; i < TRIES && dice.roll(2 * groups.size() + 1) > 1; i++) {
            List<? extends Stand> group = dice.pick(groups);
            if (decision.isDivisible() && dice.d6() == 1) {
                int from = dice.roll(group.size()) - 1;
                group = group.subList(from, from + dice.roll(group.size() - from));
            }
            Order order = dice.d6() > 4
                    ? null
                    : decision.solve(group, wish(view, group.get(0))).order();
            if (order != null) {
                return order;
            }
            List<Order> offers = decision.offersFor(group);
            if (!offers.isEmpty()) {
                return dice.pick(offers);
            }
        }
        return Order.DONE;
    }

    private Wish wish(TableBattle<?> view, Stand piece) {
        Table<?> table = view.table();
        Stand enemy = table.nearest(piece, piece.side().enemy(), any -> true);
        int kind = dice.d6();
        if (enemy != null && kind <= 2) {
            return Wish.at(enemy);
        }
        int bearing = dice.roll(Facing.FULL) - 1;
        if (kind == 3) {
            return Wish.face(bearing);
        }
        Point point = table.centre(piece).step(bearing, view.tactics().pace(piece) * dice.roll(150) / 100.0, 0);
        return kind == 4 ? Wish.to(point, dice.roll(Facing.FULL) - 1) : Wish.to(point);
    }
}
