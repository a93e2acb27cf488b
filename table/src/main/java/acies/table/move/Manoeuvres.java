package acies.table.move;

import acies.engine.play.Aim;
import acies.engine.play.Decision;
import acies.engine.play.Order;
import acies.engine.play.Verb;
import acies.table.geometry.Box;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A decision in which troops are dragged about the table. It goes on until the player is {@link Order#DONE}. */
public interface Manoeuvres extends Decision {
    Table<?> table();

    /** The bodies that may still act, each in its largest form. Cheap: some may turn out to have nothing to do. */
    List<? extends List<? extends Stand>> groups();

    /** Whether a part of a group may be picked out and moved alone. */
    default boolean isDivisible() {
        return false;
    }

    /**
     * An order that passes {@link #check}, or a refusal. The pieces are this side's own, named once and not none, but may be
     * any of them. A wish with a target is for an attack, or else the nearest thing to one.
     */
    Solution solve(List<? extends Stand> pieces, Wish wish);

    /** An order that really attacks or shoots at the target, or null. Override it where that is cheaper than solving. */
    default @Nullable Order strike(List<? extends Stand> pieces, Stand target) {
        Order order = solve(pieces, Wish.at(target)).order();
        return order != null && (order.aim() == Aim.ATTACK || order.aim() == Aim.SHOOT) ? order : null;
    }

    /** The legal orders for just these pieces that need no dragging, attacks on each target in reach among them. */
    default List<Order> offersFor(List<? extends Stand> pieces) {
        return List.of();
    }

    /** Legal orders that name no piece and act for the whole army, such as firing every unit at its best target. */
    default List<Order> offersForAll() {
        return List.of();
    }

    /** Where a legal order would leave its pieces. */
    default List<Box> ghosts(Order order) {
        return order.pieces().isEmpty()
                ? List.of()
                : March.along(table(), table().own(order.pieces()), order.legs())
                        .boxes();
    }

    default List<Overlay> overlays(List<? extends Stand> pieces) {
        return List.of();
    }

    /** The ground that troops must be placed within, when they are being deployed. */
    default @Nullable Box zone() {
        return null;
    }

    /** Whether troops may only shuffle in their line, and neither march nor fight. */
    default boolean isDressing() {
        return false;
    }

    @Override
    default List<Order> offers() {
        List<Order> offers = new ArrayList<>(List.of(Order.DONE));
        offers.addAll(offersForAll());
        groups().forEach(group -> offers.addAll(offersFor(group)));
        return offers;
    }

    @Override
    default boolean continuesAfter(Order order) {
        return !order.is(Verb.DONE);
    }

    @Override
    default boolean isForegone() {
        boolean moves = verbs().stream().anyMatch(verb -> verb.aim() == Aim.MOVE);
        return !(moves && !groups().isEmpty()) && Decision.super.isForegone();
    }
}
