package acies.bots.search;

import acies.engine.dice.Dice;
import acies.engine.play.Order;
import acies.table.game.TableBattle;
import acies.table.geometry.Box;
import acies.table.geometry.Point;
import acies.table.ground.Feature;
import acies.table.move.Manoeuvres;
import acies.table.move.Wish;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Other ways to draw an army up than the standard array: each a list of placings, drawn at random to suit the ground. */
final class Dispositions {
    record Placing(List<Stand> body, Point point) {}

    private final Table<?> table;
    private final Box zone;
    private final Dice dice;
    private final List<List<Stand>> bodies = new ArrayList<>();

    Dispositions(Manoeuvres deployment, Box zone, Dice dice) {
        this.table = deployment.table();
        this.zone = zone;
        this.dice = dice;
        deployment.groups().forEach(group -> bodies.add(List.copyOf(group)));
    }

    /** The whole army shifted along its zone, and then perhaps its horse moved to one wing or some of it on to a hill. */
    List<Placing> draw() {
        Box army = Box.around(bodies.stream().map(table::bounds).toList(), zone.facing());
        double side = dice.d6() > 3 ? 1 : -1;
        double room = zone.halfWidth() - army.halfWidth() - side * zone.aside(army.centre());
        double shift = side * Math.max(0, room) * dice.roll(100) / 100;
        List<Placing> placings = new ArrayList<>();
        bodies.stream()
                .sorted(Comparator.comparingDouble(
                        body -> -side * zone.aside(table.bounds(body).centre())))
                .forEach(body -> placings.add(
                        new Placing(body, table.bounds(body).centre().step(zone.facing(), 0, shift))));
        int choice = dice.roll(3);
        if (choice == 1) {
            massHorse(placings, army, dice.d6() > 3 ? 1 : -1);
        } else if (choice == 2) {
            takeHills(placings);
        }
        return placings;
    }

    private void massHorse(List<Placing> placings, Box army, int wing) {
        for (Placing placing : List.copyOf(placings)) {
            double aside = army.aside(table.bounds(placing.body()).centre());
            if (placing.body().get(0).role().isMounted() && aside * wing < 0) {
                double back = 1.5 * table.bounds(placing.body()).depth();
                placings.add(new Placing(placing.body(), placing.point().step(zone.facing(), -back, -2 * aside)));
            }
        }
    }

    private void takeHills(List<Placing> placings) {
        for (Feature feature : table.ground().features()) {
            Point top = feature.outline().centre();
            if (feature.kind().height() > 0 && feature.outline().contains(zone.nearestTo(top))) {
                placings.stream()
                        .filter(placing -> !placing.body().get(0).role().isMounted()
                                && !placing.body().get(0).isLeader())
                        .min(Comparator.comparingDouble(
                                placing -> placing.point().distanceTo(top)))
                        .ifPresent(placing -> placings.add(new Placing(placing.body(), top)));
            }
        }
    }

    /** Carries the placings out in a copy of the battle, and gives the orders that it took. */
    static List<Order> carryOut(TableBattle<?> copy, List<Placing> placings) {
        List<Order> orders = new ArrayList<>();
        for (Placing placing : placings) {
            Order order = copy.decision() instanceof Manoeuvres deployment
                            && copy.table().host(placing.body().get(0)) == null
                    ? deployment.solve(placing.body(), Wish.to(placing.point())).order()
                    : null;
            if (order != null && !order.legs().isEmpty()) {
                copy.submit(order);
                orders.add(order);
            }
        }
        return orders;
    }
}
