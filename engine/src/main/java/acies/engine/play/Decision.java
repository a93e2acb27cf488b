package acies.engine.play;

import acies.engine.state.Piece;
import acies.engine.state.Side;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A question to one side. It is made afresh from the state each time, so making one must be cheap. */
public interface Decision {
    Side side();

    /** A few words, such as the name of the phase. */
    String title();

    /** What the player should do next. */
    String text();

    /** Every kind of order that it may take. */
    List<Verb> verbs();

    /** Legal orders that need no more than a click. There is always an offer or an amount. */
    List<Order> offers();

    default List<Amount> amounts() {
        return List.of();
    }

    /** The pieces that the question is about. */
    default List<? extends Piece> about() {
        return List.of();
    }

    /**
     * The one definition of legality: the reason for refusing the order, or null. It changes nothing and rolls nothing.
     * The battle has already checked the verb, and that the pieces are this side's own and named once.
     */
    @Nullable
    String check(Order order);

    void apply(Order order);

    /** Whether the same question is put again after this order, as it is until a phase is ended. */
    default boolean continuesAfter(Order order) {
        return false;
    }

    /** The rolls that a legal order leads to, as things stand, the one that matters most first. */
    default List<Roll<?, ?>> forecast(Order order) {
        return List.of();
    }

    /** What a legal order spends, where orders cost points. */
    default int cost(Order order) {
        return 0;
    }

    default String label(Order order) {
        return order.label();
    }

    /** Whether the player has no real choice, so that the first offer may be taken without asking. */
    default boolean isForegone() {
        return amounts().isEmpty() && offers().size() == 1;
    }
}
