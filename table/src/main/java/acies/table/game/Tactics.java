package acies.table.game;

import acies.engine.play.Roll;
import acies.engine.state.Side;
import acies.table.troops.Stand;
import acies.table.troops.Temperament;
import org.jspecify.annotations.Nullable;

/** What any general knows of the troops before him. The bots play every ruleset from this and from the decisions alone. */
public interface Tactics {
    enum Condition {
        READY,
        /** Shaken, disorganised or hurt, in a way that an order with the aim {@code RALLY} or a rest would mend. */
        WORN,
        /** In close combat. */
        ENGAGED,
        /** Routing or otherwise out of hand. */
        FLEEING;

        /** Whether it can take orders. */
        public boolean isFree() {
            return this == READY || this == WORN;
        }
    }

    Condition condition(Stand piece);

    /** How far it has gone toward being lost: 0 when whole, and 1 when it routs. */
    double wear(Stand piece);

    /** What its loss counts for, beside that of the side's other troops. */
    default double weight(Stand piece) {
        return piece.role().isLight() ? 0.5 : 1;
    }

    /** Roughly what share of an army, by weight, it must lose to be beaten. */
    default double breaksAt(Side side) {
        return 0.5;
    }

    /** Its ordinary move over open ground. */
    int pace(Stand piece);

    /** The furthest gap across which it can attack hand to hand in one turn; 0 if it never does. */
    int reach(Stand piece);

    /** How far it shoots; 0 if it does not. */
    int range(Stand piece);

    /** The first round if the attacker fell on the defender's front as they now are; null if it never could. */
    @Nullable
    Roll<?, ?> clash(Stand attacker, Stand defender);

    /** A volley at the target, were it in range; null if none is allowed, or where shooters need not move to choose. */
    default @Nullable Roll<?, ?> volley(Stand shooter, Stand target) {
        return null;
    }

    /** How near the side is to losing: 0 when whole, 1 when broken. */
    double peril(Side side);

    /** The character of a side's general, where the ruleset gives him one. */
    default Temperament temperament(Side side) {
        return Temperament.STEADY;
    }

    /** Whether the rules send a side's troops at the enemy whatever its player wants, so that he can only choose at whom. */
    default boolean isDriven(Side side) {
        return false;
    }

    /** What pays in this game. */
    default Habits habits() {
        return Habits.USUAL;
    }

    /** How near a leader wants to be to his troops; 0 if he does most good riding with them. */
    int command(Stand leader);
}
