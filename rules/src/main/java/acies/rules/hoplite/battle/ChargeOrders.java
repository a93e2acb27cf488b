package acies.rules.hoplite.battle;

import acies.engine.play.Aim;
import acies.engine.play.Order;
import acies.engine.play.Roll;
import acies.engine.play.Verb;
import acies.engine.state.Side;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.ground.Shapes;
import acies.table.move.Overlay;
import acies.table.move.Solution;
import acies.table.move.Wish;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The side declares its charges. */
final class ChargeOrders extends Orders {
    private static final Verb CHARGE = new Verb("charge", "Charge {target}", Aim.ATTACK);
    private static final List<Verb> VERBS = List.of(Verb.DONE, CHARGE);

    private record Landing(Order charge, Box box) {}

    /** For the charge last checked, which saves sweeping it again to forecast it. */
    private @Nullable Landing known;

    ChargeOrders(HopliteBattle battle, Side side) {
        super(battle, side);
    }

    @Override
    public String title() {
        return "Charges";
    }

    @Override
    public String text() {
        return battle.generals.drives(side())
                ? "Drag a unit on to an enemy to choose its target. Your maniacal general sends every other unit that can charge at its nearest enemy."
                : "Drag a unit on to an enemy in reach to declare a charge. Both will test their morale before it goes in. Other moves come next.";
    }

    @Override
    public List<Verb> verbs() {
        return VERBS;
    }

    @Override
    public String label(Order order) {
        if (!order.is(Verb.DONE)) {
            return order.label();
        }
        return battle.charges.chargers(side()).isEmpty() && !battle.generals.drives(side())
                ? "No charges"
                : "Sound the charge";
    }

    @Override
    @Nullable
    String whyNot(Unit unit) {
        if (state.is(Slots.MAY_CHARGE, unit)) {
            return null;
        }
        if (unit.isLeader()) {
            return "A general charges only with a unit that he has joined.";
        }
        return Objects.requireNonNullElse(
                battle.moves.whyStill(unit), "They can reach no enemy. They may move once the charges are over.");
    }

    @Override
    @Nullable
    String check(Unit unit, Order order) {
        Unit target = target(order);
        if (target == null || target.isLeader() || !target.isEnemyOf(unit)) {
            return "Drop them on an enemy unit to charge it. Other moves come once the charges are over.";
        }
        return battle.charges.whyNot(unit, target, box -> known = new Landing(order, box));
    }

    @Override
    Solution solve(Unit unit, Wish wish) {
        return checked(unit, Order.of(CHARGE, unit).at(meant(wish, side().enemy())));
    }

    @Override
    List<Order> candidates(Unit unit) {
        List<Order> orders = new ArrayList<>();
        battle.charges
                .inReach(unit)
                .forEach(enemy -> orders.add(Order.of(CHARGE, unit).at(enemy)));
        return orders;
    }

    @Override
    List<Overlay> overlays(Unit unit) {
        return List.of(new Overlay(
                Overlay.Kind.REACH, Shapes.arc(table.box(unit), units.type(unit).charge(), Facing.DEGREE)));
    }

    @Override
    public List<Box> ghosts(Order order) {
        return order.is(CHARGE) ? List.of(landing(order)) : List.of();
    }

    private Box landing(Order charge) {
        return known != null && known.charge().equals(charge)
                ? known.box()
                : battle.charges.landing(table.own(charge.piece()), aimedAt(charge));
    }

    @Override
    public List<Roll<?, ?>> forecast(Order order) {
        return order.is(CHARGE)
                ? battle.charges.forecast(table.own(order.piece()), aimedAt(order), landing(order))
                : List.of();
    }

    @Override
    public void apply(Order order) {
        if (order.is(CHARGE)) {
            battle.charges.declare(table.own(order.piece()), aimedAt(order));
        }
    }
}
