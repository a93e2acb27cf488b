package acies.rules.spqr.battle;

import acies.engine.play.Order;
import acies.engine.play.Verb;
import acies.engine.state.Side;
import acies.table.geometry.Box;
import acies.table.move.Deployment;
import acies.table.move.Manoeuvres;
import acies.table.move.Solution;
import acies.table.move.Wish;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** First orders are free. A side whose places the scenario leaves open deploys as it gives them. */
final class FirstOrders extends Chapter implements Manoeuvres {
    private final Side side;
    private final @Nullable Deployment deployment;

    FirstOrders(SpqrBattle battle, Side side) {
        super(battle);
        this.side = side;
        this.deployment = battle.scenario().force(side).isUnplaced()
                ? new Deployment(table, side, battle.zone(side), this::groups)
                : null;
    }

    @Override
    public Table<?> table() {
        return table;
    }

    @Override
    public Side side() {
        return side;
    }

    @Override
    public String title() {
        return deployment == null ? "First orders" : deployment.title();
    }

    @Override
    public String text() {
        return (deployment == null ? "" : deployment.text() + " ")
                + "Pick a group to change its first order, which is free now. On Advance it goes forward each turn by "
                + "itself, on Hold it stands, and on Skirmish it shoots without being drawn into a charge.";
    }

    @Override
    public List<Verb> verbs() {
        List<Verb> verbs = new ArrayList<>(deployment == null ? List.of(Verb.DONE) : deployment.verbs());
        Standing.ALL.forEach(standing -> verbs.add(standing.verb));
        return verbs;
    }

    @Override
    public List<List<Base>> groups() {
        List<List<Base>> groups = battle.grouping.of(table.troops(side));
        for (Base leader : table.leaders(side)) {
            if (deployment != null && table.has(leader)) {
                groups.add(List.of(leader));
            }
        }
        return groups;
    }

    @Override
    public boolean isDivisible() {
        return true;
    }

    @Override
    public @Nullable Box zone() {
        return deployment == null ? null : deployment.zone();
    }

    @Override
    public String label(Order order) {
        return order.is(Verb.DONE) ? "Begin the battle" : order.label();
    }

    @Override
    public Solution solve(List<? extends Stand> pieces, Wish wish) {
        return deployment == null
                ? Solution.refused("The scenario has placed these troops. They move once the battle has begun.")
                : deployment.solve(pieces, wish);
    }

    @Override
    public List<Order> offersFor(List<? extends Stand> pieces) {
        List<Order> offers = new ArrayList<>();
        for (Standing standing : Standing.ALL) {
            Order order = Order.of(standing.verb, pieces);
            if (check(order) == null) {
                offers.add(order);
            }
        }
        return offers;
    }

    @Override
    public @Nullable String check(Order order) {
        Standing standing = Standing.givenBy(order);
        if (standing == null) {
            return deployment == null || order.is(Verb.DONE) ? Shape.bare(order) : deployment.check(order);
        }
        List<Base> bases = table.own(order.pieces());
        if (bases.isEmpty() || bases.stream().anyMatch(base -> base.isLeader() || !table.has(base))) {
            return "Standing orders are given to troops on the table.";
        }
        return Shape.plain(order) ? battle.movement.unfit(bases, standing) : Shape.NOT_PLAIN;
    }

    @Override
    public void apply(Order order) {
        Standing standing = Standing.givenBy(order);
        if (standing != null) {
            battle.movement.give(table.own(order.pieces()), standing);
        } else if (deployment != null) {
            deployment.apply(order);
        }
    }
}
