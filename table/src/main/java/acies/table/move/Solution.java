package acies.table.move;

import acies.engine.play.Order;
import org.jspecify.annotations.Nullable;

/** The solver's answer to a wish: a legal order, or the reason why there is none. */
public record Solution(@Nullable Order order, @Nullable String refusal) {
    public static Solution of(Order order) {
        return new Solution(order, null);
    }

    public static Solution refused(String reason) {
        return new Solution(null, reason);
    }

    /** The order with a move's legs, or what kept the move from having any. */
    public static Solution of(Order order, Move move) {
        if (!move.legs().isEmpty()) {
            return of(order.along(move.legs()));
        }
        return refused(move.stop().isShort() ? move.stop().reason() : "They cannot move that way.");
    }
}
