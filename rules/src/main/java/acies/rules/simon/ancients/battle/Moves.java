package acies.rules.simon.ancients.battle;

import acies.engine.play.Aim;
import acies.engine.play.Leg;
import acies.engine.play.Order;
import acies.engine.play.Roll;
import acies.engine.play.Verb;
import acies.engine.state.Side;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.geometry.Point;
import acies.table.ground.Shapes;
import acies.table.move.March;
import acies.table.move.Move;
import acies.table.move.Overlay;
import acies.table.move.Route;
import acies.table.move.Solution;
import acies.table.move.Wish;
import acies.table.troops.Stand;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Each unit and commander moves once. A unit may go further to charge. */
final class Moves extends BodyOrders {
    private static final Verb MOVE = new Verb("move", "Move {piece}", Aim.MOVE);
    private static final Verb CHARGE = new Verb("charge", "Charge {target}", Aim.ATTACK);
    private static final Verb JOIN = new Verb("join", "Join {target}", Aim.JOIN);

    Moves(AncientBattle battle, Side side) {
        super(battle, side);
    }

    @Override
    public String title() {
        return "Move";
    }

    @Override
    public String text() {
        return "Drag units to move them, or on to an enemy to charge. Formed units run over light troops left out.";
    }

    @Override
    public List<Verb> verbs() {
        return List.of(Verb.DONE, MOVE, CHARGE, JOIN);
    }

    @Override
    public String label(Order order) {
        return order.is(Verb.DONE) ? "End the move" : order.label();
    }

    @Override
    @Nullable
    String spent(Unit unit) {
        return battle.hasActed(unit) ? "They have already moved or dashed in this half-bound." : null;
    }

    @Override
    public Solution solve(List<? extends Stand> pieces, Wish wish) {
        String refusal = refuseBody(pieces);
        if (refusal != null) {
            return Solution.refused(refusal);
        }
        Stand target = wish.target();
        if (target != null && !table().has(target)) {
            return Solution.refused("They are not on the table.");
        }
        Order special = target == null ? null : orderAt(table().own(pieces), table().own(target));
        if (special != null) {
            return Solution.of(special);
        }
        Move move = new Route(table(), pieces, stride(pieces, Stride.Kind.MOVE)).toward(wish);
        return Solution.of(Order.of(MOVE, pieces), move);
    }

    private @Nullable Order orderAt(List<Unit> body, Unit target) {
        if (body.get(0).isLeader()) {
            return refuseJoin(body.get(0), target) == null
                    ? Order.of(JOIN, body).at(target)
                    : null;
        }
        List<Leg> legs = new Charging(battle, body, target).find();
        return legs == null ? null : Order.of(CHARGE, body).at(target).along(legs);
    }

    @Override
    public @Nullable Order strike(List<? extends Stand> pieces, Stand target) {
        boolean able = target.side() != side() && table().has(target) && refuseBody(pieces) == null;
        return able ? orderAt(table().own(pieces), table().own(target)) : null;
    }

    @Override
    public List<Order> offersFor(List<? extends Stand> pieces) {
        List<Order> offers = new ArrayList<>();
        if (refuseBody(pieces) == null) {
            List<Unit> body = table().own(pieces);
            for (Unit target : table().troops(body.get(0).isLeader() ? side() : side().enemy())) {
                Order order = orderAt(body, target);
                if (order != null) {
                    offers.add(order);
                }
            }
        }
        return offers;
    }

    @Override
    public @Nullable String check(Order order) {
        String refusal = refuseExtras(order, !order.is(Verb.DONE), order.is(CHARGE) || order.is(JOIN));
        if (refusal != null || order.is(Verb.DONE)) {
            return refusal;
        }
        refusal = refuseBody(order.pieces());
        if (refusal != null) {
            return refusal;
        }
        if (order.is(MOVE)) {
            return order.legs().isEmpty()
                    ? "A move needs a way to go."
                    : start(order.pieces(), Stride.Kind.MOVE).check(order.legs());
        }
        if (order.target() == null || !table().has(order.target())) {
            return "That order needs a target on the table.";
        }
        if (order.is(JOIN)) {
            return order.legs().isEmpty()
                    ? refuseJoin(table().own(order.piece()), target(order))
                    : "A commander rides straight to the unit that he joins.";
        }
        return charging(order).refuse(order.legs());
    }

    private Unit target(Order order) {
        return table().own(Objects.requireNonNull(order.target()));
    }

    private @Nullable String refuseJoin(Unit leader, Unit host) {
        if (!leader.isLeader() || !host.isFormed() || host.isEnemyOf(leader) || host.equals(table().host(leader))) {
            return "A commander may join another formed unit of his own side.";
        }
        Move ride = start(List.of(leader), Stride.Kind.MOVE);
        Box box = table().box(host);
        // He stops at the unit's back, so that its enemies in front are not in his way.
        Point back = box.point(-box.halfDepth() - table().box(leader).halfDepth(), 0);
        return ride.follow(List.of(ride.march().toward(back)));
    }

    private Charging charging(Order order) {
        return new Charging(battle, table().own(order.pieces()), target(order));
    }

    /** Where a legal move or charge ends. */
    private March march(Order order) {
        return order.is(CHARGE)
                ? charging(order).march(order.legs())
                : March.along(table(), table().own(order.pieces()), order.legs());
    }

    @Override
    public List<Roll<?, ?>> forecast(Order order) {
        return order.is(CHARGE) ? charging(order).forecast(order.legs()) : List.of();
    }

    @Override
    public List<Box> ghosts(Order order) {
        if (order.is(JOIN)) {
            Box host = table().box(target(order));
            return List.of(table().box(order.piece()).movedTo(host.point(-host.halfDepth(), 0), host.facing()));
        }
        return order.is(Verb.DONE) ? List.of() : march(order).boxes();
    }

    @Override
    public void apply(Order order) {
        order.pieces().forEach(unit -> battle.state().set(AncientSlots.ACTED, unit, true));
        if (order.is(JOIN)) {
            table().join(order.piece(), target(order));
            battle.tell(Events.JOINED, order.piece(), target(order), 0);
        } else if (!order.is(Verb.DONE)) {
            new Advance(battle, order).make(march(order));
        }
    }

    @Override
    public List<Overlay> overlays(List<? extends Stand> pieces) {
        if (refuseBody(pieces) != null) {
            return List.of();
        }
        Overlay reach =
                new Overlay(Overlay.Kind.REACH, Shapes.around(table().bounds(pieces), battle.pace(pieces.get(0))));
        if (pieces.get(0).isLeader()) {
            return List.of(reach);
        }
        int charge = stride(pieces, Stride.Kind.CHARGE).allowance();
        return List.of(
                reach, new Overlay(Overlay.Kind.ARC, Shapes.arc(table().bounds(pieces), charge, Facing.QUARTER / 2)));
    }
}
