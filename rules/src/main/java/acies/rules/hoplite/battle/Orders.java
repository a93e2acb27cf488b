package acies.rules.hoplite.battle;

import acies.engine.play.Aim;
import acies.engine.play.Order;
import acies.engine.play.Verb;
import acies.engine.state.Piece;
import acies.engine.state.Side;
import acies.table.geometry.Box;
import acies.table.geometry.Point;
import acies.table.move.Manoeuvres;
import acies.table.move.Overlay;
import acies.table.move.Solution;
import acies.table.move.Wish;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A phase in which a side gives orders to its pieces, one piece to an order. */
abstract class Orders extends Chapter implements Manoeuvres {
    private final Side side;

    Orders(HopliteBattle battle, Side side) {
        super(battle);
        this.side = side;
    }

    /** Why the piece can take no order in this phase, or null. It is on the table. */
    abstract @Nullable String whyNot(Unit unit);

    /** Why a piece that can take orders cannot take this one, or null. */
    abstract @Nullable String check(Unit unit, Order order);

    abstract Solution solve(Unit unit, Wish wish);

    /** Orders that it might take, legal or not. */
    abstract List<Order> candidates(Unit unit);

    abstract List<Overlay> overlays(Unit unit);

    @Override
    public final Side side() {
        return side;
    }

    @Override
    public final Table<Unit> table() {
        return table;
    }

    @Override
    public final List<List<Unit>> groups() {
        List<List<Unit>> groups = new ArrayList<>();
        for (Unit unit : battle.pieces()) {
            if (unit.side() == side && table.has(unit) && whyNot(unit) == null) {
                groups.add(List.of(unit));
            }
        }
        return groups;
    }

    private @Nullable String whyNot(List<? extends Piece> pieces) {
        if (pieces.size() != 1 || !table.has(pieces.get(0))) {
            return "Each order is for one unit that is on the table.";
        }
        return whyNot(table.own(pieces.get(0)));
    }

    @Override
    public @Nullable String check(Order order) {
        if (order.is(Verb.DONE)) {
            return null;
        }
        String refusal = whyNot(order.pieces());
        if (refusal == null && order.aim() != Aim.MOVE && !order.legs().isEmpty()) {
            return "That order takes no path.";
        }
        return refusal != null ? refusal : check(table.own(order.piece()), order);
    }

    @Override
    public final Solution solve(List<? extends Stand> pieces, Wish wish) {
        String refusal = whyNot(pieces);
        return refusal != null ? Solution.refused(refusal) : solve(table.own(pieces.get(0)), wish);
    }

    /** The order if it is legal, and otherwise its refusal. */
    final Solution checked(Unit unit, Order order) {
        String refusal = check(unit, order);
        return refusal == null ? Solution.of(order) : Solution.refused(refusal);
    }

    /** The piece of a side that a wish names, or that lies under its point. */
    final @Nullable Unit meant(Wish wish, Side whose) {
        Point point = wish.point();
        if (wish.target() != null || point == null) {
            return wish.target() == null ? null : table.own(wish.target());
        }
        Unit under = table.overlapped(Box.at(point, 0, 0, 0), List.of());
        return under != null && under.side() == whose ? under : null;
    }

    @Override
    public final List<Order> offersFor(List<? extends Stand> pieces) {
        if (whyNot(pieces) != null) {
            return List.of();
        }
        Unit unit = table.own(pieces.get(0));
        List<Order> offers = candidates(unit);
        offers.removeIf(order -> check(unit, order) != null);
        return offers;
    }

    @Override
    public final List<Overlay> overlays(List<? extends Stand> pieces) {
        return whyNot(pieces) != null ? List.of() : overlays(table.own(pieces.get(0)));
    }

    /** The piece that an order is aimed at, if it is on the table. */
    final @Nullable Unit target(Order order) {
        Piece target = order.target();
        return target == null || !table.has(target) ? null : table.own(target);
    }

    /** The target of an order that has passed its check. */
    final Unit aimedAt(Order order) {
        return Objects.requireNonNull(target(order));
    }
}
