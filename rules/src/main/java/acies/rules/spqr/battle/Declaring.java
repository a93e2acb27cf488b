package acies.rules.spqr.battle;

import acies.engine.play.Aim;
import acies.engine.play.Leg;
import acies.engine.play.Order;
import acies.engine.play.Roll;
import acies.engine.play.Verb;
import acies.engine.state.Side;
import acies.table.geometry.Box;
import acies.table.geometry.Point;
import acies.table.ground.Shapes;
import acies.table.move.Manoeuvres;
import acies.table.move.March;
import acies.table.move.Overlay;
import acies.table.move.Solution;
import acies.table.move.Wish;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Charges are declared and paid for before any move. */
final class Declaring extends Chapter implements Manoeuvres {
    private static final Verb CHARGE = new Verb("charge", "Charge {target} with {piece}", Aim.ATTACK);
    private static final List<Verb> VERBS = List.of(Verb.DONE, CHARGE);

    private final Side side;
    /** The force last asked about, and what it could charge: solving, checking and weighing a charge each ask. */
    private List<Base> asked = List.of();

    private Charges.Prospect known = Charges.Prospect.barred("");

    Declaring(SpqrBattle battle, Side side) {
        super(battle);
        this.side = side;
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
        return "Declare charges";
    }

    @Override
    public String text() {
        return "Drag a group on to an enemy straight ahead of it. A charge is free on Advance and otherwise costs an "
                + "order. It goes in after your moves and shooting.";
    }

    @Override
    public List<Verb> verbs() {
        return VERBS;
    }

    @Override
    public boolean isDivisible() {
        return true;
    }

    @Override
    public List<List<Base>> groups() {
        List<List<Base>> groups = battle.movement.readyGroups(side);
        groups.removeIf(group -> !isNear(group));
        return groups;
    }

    private boolean isNear(List<Base> group) {
        return !battle.charges
                .enemiesAhead(side, table.bounds(group), measures.chargeRange(group))
                .isEmpty();
    }

    /** Whether any of the groups, or any one base picked out of them, could charge. */
    boolean isWorthAsking(List<List<Base>> groups) {
        for (List<Base> group : groups) {
            if (isNear(group)
                    && (couldCharge(group)
                            || (group.size() > 1 && group.stream().anyMatch(base -> couldCharge(List.of(base)))))) {
                return true;
            }
        }
        return false;
    }

    private boolean couldCharge(List<Base> force) {
        return battle.purses.affords(force, price(force), Purses.Purpose.ATTACK)
                && prospect(force).isOpen();
    }

    private Charges.Prospect prospect(List<Base> force) {
        if (!force.equals(asked)) {
            asked = force;
            known = battle.charges.prospect(force);
        }
        return known;
    }

    private int price(List<Base> force) {
        return status.order(force.get(0)) == Standing.ADVANCE ? 0 : battle.purses.cost(force);
    }

    @Override
    public boolean isForegone() {
        return !isWorthAsking(battle.movement.readyGroups(side));
    }

    @Override
    public Solution solve(List<? extends Stand> pieces, Wish wish) {
        List<Base> force = Moving.troopsAmong(table.own(pieces));
        Stand target = wish.target();
        if (target == null && battle.grouping.refusal(force) == null) {
            Charges.Prospect prospect = prospect(force);
            Point point = wish.point();
            if (!prospect.isOpen()
                    || point == null
                    || !isChargeTo(point, prospect.lanes().get(0))) {
                return Solution.refused("Only charges are declared now. Other moves come next.");
            }
            target = prospect.lanes().get(0).target();
        }
        Order order = Order.of(CHARGE, force).at(target);
        String refusal = check(order);
        return refusal == null ? Solution.of(order) : Solution.refused(refusal);
    }

    /** A drag that goes as far as the enemy is meant as a charge. */
    private boolean isChargeTo(Point point, Charges.Lane lane) {
        return lane.from().ahead(point) >= lane.from().gap(table.box(lane.target()));
    }

    @Override
    public List<Order> offersFor(List<? extends Stand> pieces) {
        List<Base> force = table.own(pieces);
        List<Order> offers = new ArrayList<>();
        if (battle.grouping.refusal(force) == null
                && battle.purses.affords(force, price(force), Purses.Purpose.ATTACK)) {
            // The force goes straight ahead whichever base is named, so one offer for each enemy unit is enough.
            List<Integer> units = new ArrayList<>();
            for (Charges.Lane lane : prospect(force).lanes()) {
                if (!units.contains(lane.target().badge().unit())) {
                    units.add(lane.target().badge().unit());
                    offers.add(Order.of(CHARGE, force).at(lane.target()));
                }
            }
        }
        return offers;
    }

    @Override
    public @Nullable String check(Order order) {
        if (order.is(Verb.DONE)) {
            return Shape.bare(order);
        }
        List<Base> force = table.own(order.pieces());
        String refusal = battle.grouping.refusal(force);
        if (refusal != null) {
            return refusal;
        }
        if (!Shape.isAtEnemy(order, table)
                || order.amount() != 0
                || !order.legs().isEmpty()) {
            return "A charge names an enemy base on the table, and nothing more.";
        }
        Charges.Prospect prospect = prospect(force);
        if (!prospect.isOpen()) {
            return prospect.bar();
        }
        if (prospect.to(order.target()) == null) {
            return status.isEngaged(target(order)) ? Charges.IN_COMBAT : Charges.OUT_OF_REACH;
        }
        return battle.purses.refusal(force, price(force), Purses.Purpose.ATTACK);
    }

    private Base target(Order order) {
        return table.own(Objects.requireNonNull(order.target()));
    }

    @Override
    public void apply(Order order) {
        if (order.is(CHARGE)) {
            List<Base> force = table.own(order.pieces());
            battle.purses.pay(force, price(force), Purses.Purpose.ATTACK);
            battle.charges.declare(force, target(order));
        }
    }

    @Override
    public int cost(Order order) {
        return order.is(CHARGE) ? price(table.own(order.pieces())) : 0;
    }

    @Override
    public String label(Order order) {
        return order.is(CHARGE) ? order.label() + Moving.priced(cost(order)) : "No more charges";
    }

    @Override
    public List<Roll<?, ?>> forecast(Order order) {
        Charges.Lane lane =
                order.is(CHARGE) ? prospect(table.own(order.pieces())).to(order.target()) : null;
        return lane == null ? List.of() : battle.charges.forecast(lane);
    }

    @Override
    public List<Box> ghosts(Order order) {
        if (!order.is(CHARGE)) {
            return List.of();
        }
        List<Base> force = table.own(order.pieces());
        March march = new March(table, force);
        march.go(Leg.ahead(measures.chargeRange(force)), Base::passes);
        return march.boxes();
    }

    @Override
    public List<Overlay> overlays(List<? extends Stand> pieces) {
        List<Base> force = table.own(pieces);
        return List.of(new Overlay(Overlay.Kind.ARC, Shapes.arc(table.bounds(force), measures.chargeRange(force), 0)));
    }
}
