package acies.rules.spqr.battle;

import acies.engine.play.Order;
import acies.engine.state.Piece;
import acies.table.troops.Table;
import org.jspecify.annotations.Nullable;

/** Refusals for orders that carry more than their verb takes. */
final class Shape {
    static final String NOT_PLAIN = "That order takes no target, number or move.";

    private Shape() {}

    /** Whether it names nothing but its pieces. */
    static boolean plain(Order order) {
        return order.target() == null && order.amount() == 0 && order.legs().isEmpty();
    }

    /** Refuses an order that names anything at all. */
    static @Nullable String bare(Order order) {
        return plain(order) && order.pieces().isEmpty() ? null : "That order takes no troops, target, number or move.";
    }

    /** Whether its target is an enemy base on the table. */
    static boolean isAtEnemy(Order order, Table<Base> table) {
        Piece target = order.target();
        return target != null
                && target.isEnemyOf(order.piece())
                && table.has(target)
                && !table.own(target).isLeader();
    }
}
