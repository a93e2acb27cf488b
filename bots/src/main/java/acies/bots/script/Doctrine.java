package acies.bots.script;

import acies.engine.dice.Dice;
import acies.engine.play.Amount;
import acies.engine.play.Decision;
import acies.engine.play.Order;
import acies.engine.state.Side;
import acies.table.game.Habit;
import acies.table.game.Habits;
import acies.table.game.TableBattle;
import org.jspecify.annotations.Nullable;

/** How a scripted bot handles its troops. */
public interface Doctrine {
    /** What a body of troops should do in a phase of manoeuvres, or null for nothing. */
    @Nullable
    Order order(Phase phase, Body body);

    /** Whether it gives orders to some troops before it gives an order that acts for all the rest. */
    default boolean singlesOut(TableBattle<?> view, Side side) {
        return false;
    }

    default Habits habits(TableBattle<?> view) {
        return Habits.USUAL;
    }

    /** How much it wants an offer that needs no dragging. Passing is worth 0. */
    default double worth(TableBattle<?> view, Decision decision, Order offer) {
        boolean light = !offer.pieces().isEmpty()
                && view.table().own(offer.piece()).role().isLight();
        boolean mounted = !offer.pieces().isEmpty()
                && view.table().own(offer.piece()).role().isMounted();
        return switch (offer.aim()) {
            case PASS -> 0;
            // An offer that names no piece acts for the whole army.
            case SHOOT, RALLY -> offer.pieces().isEmpty() ? 3 : 1.5 + Judge.favour(decision, offer);
            case ATTACK -> 0.2 + Judge.favour(decision, offer);
            case STAND -> 0.2 + 2 * Judge.favour(decision, offer);
            case EVADE -> light ? habits(view).of(Habit.EVADING) : 0.1;
            case PURSUE -> mounted ? habits(view).of(Habit.PURSUIT) : -0.1;
            case FOLLOW_UP ->
                habits(view).of(Habit.FOLLOWING_UP)
                        - habits(view).of(Habit.WINDED)
                                * view.tactics().wear(view.table().own(offer.piece()));
            case ACCEPT, JOIN, ADVANCE -> 0.3;
            case SPARE -> 1.5 - Judge.favour(decision, offer);
            case MOVE, FORMATION, HOLD, SKIRMISH, BID, ALLOT -> -1;
        };
    }

    /** The number that it gives where one is asked for. */
    default int amount(TableBattle<?> view, Amount amount, Dice dice) {
        return amount.usual();
    }
}
