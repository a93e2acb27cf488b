package acies.rules.hoplite.battle;

import acies.engine.play.Aim;
import acies.engine.play.Event;
import acies.engine.play.Order;
import acies.engine.play.Roll;
import acies.engine.play.Verb;
import acies.engine.state.Side;
import acies.table.move.Overlay;
import acies.table.move.Solution;
import acies.table.move.Wish;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The side changes its shooters' targets, if it likes, and then they all shoot. */
final class ShootOrders extends Orders {
    private static final Verb AIM = new Verb("shoot", "Aim at {target}", Aim.SHOOT);
    private static final Verb HOLD_FIRE = new Verb("hold-fire", "Do not shoot", Aim.STAND);
    private static final List<Verb> VERBS = List.of(Verb.DONE, AIM, HOLD_FIRE);
    private static final Event.Kind AIMS = new Event.Kind("aims", "{piece} take aim at {other}.");
    private static final Event.Kind HOLDS = new Event.Kind("holds-fire", "{piece} hold their shots.");

    ShootOrders(HopliteBattle battle, Side side) {
        super(battle, side);
    }

    @Override
    public String title() {
        return "Shooting";
    }

    @Override
    public String text() {
        return "Each unit shoots at its nearest target, unless you drag it on to another. Like troops who share a target shoot together, to more effect.";
    }

    @Override
    public List<Verb> verbs() {
        return VERBS;
    }

    @Override
    public String label(Order order) {
        return order.is(Verb.DONE) ? "Shoot" : order.label();
    }

    @Override
    @Nullable
    String whyNot(Unit unit) {
        if (unit.isLeader()) {
            return "A general does not shoot.";
        }
        if (state.is(Slots.ORDERED, unit)) {
            return "They have their orders.";
        }
        return state.get(Slots.AIMING, unit) != null
                ? null
                : Objects.requireNonNullElse(battle.aiming.whyNot(unit), "They have no target.");
    }

    @Override
    @Nullable
    String check(Unit unit, Order order) {
        Unit target = target(order);
        if (order.is(HOLD_FIRE)) {
            return null;
        }
        return target == null || !target.isEnemyOf(unit)
                ? "Drop them on an enemy to aim at it."
                : battle.aiming.whyNot(unit, target);
    }

    @Override
    Solution solve(Unit unit, Wish wish) {
        return checked(unit, Order.of(AIM, unit).at(meant(wish, side().enemy())));
    }

    @Override
    List<Order> candidates(Unit unit) {
        List<Order> orders = new ArrayList<>();
        battle.aiming
                .inRange(unit)
                .forEach(enemy -> orders.add(Order.of(AIM, unit).at(enemy)));
        orders.add(Order.of(HOLD_FIRE, unit));
        return orders;
    }

    @Override
    List<Overlay> overlays(Unit unit) {
        return List.of(battle.aiming.overlay(unit));
    }

    @Override
    public List<Roll<?, ?>> forecast(Order order) {
        return order.is(AIM) ? battle.volleys.forecast(table.own(order.piece()), aimedAt(order)) : List.of();
    }

    @Override
    public void apply(Order order) {
        if (order.is(Verb.DONE)) {
            battle.volleys.shoot(side());
            return;
        }
        Unit target = order.is(AIM) ? aimedAt(order) : null;
        state.set(Slots.AIMING, order.piece(), target);
        state.set(Slots.ORDERED, order.piece(), true);
        battle.tell(target == null ? HOLDS : AIMS, order.piece(), target, 0);
    }
}
