package acies.table.move;

import acies.engine.play.Leg;
import acies.table.ground.TerrainKind;
import acies.table.troops.Stand;

/** How a ruleset lets a body of troops move. The solver and the check of an order both go by it. */
public interface Gait extends Passage {
    /** The price of a manoeuvre that is not allowed. */
    int NEVER = Integer.MAX_VALUE / 4;

    /** The distance that the whole move may cost. */
    int allowance();

    /**
     * What a wheel, turn or pivot takes from the allowance. It must not fall as the angle grows.
     *
     * @param earlier how many manoeuvres the move has made so far
     */
    int price(Leg manoeuvre, int frontage, int earlier);

    /** Whether it may go sideways and backward as well as ahead. */
    default boolean anyDirection() {
        return false;
    }

    /** What a kind of terrain under a piece's centre multiplies a distance by. */
    default double drag(Stand mover, TerrainKind terrain) {
        return terrain.rough() ? 2 : 1;
    }
}
