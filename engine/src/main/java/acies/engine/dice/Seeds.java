package acies.engine.dice;

import acies.engine.state.Side;

/** The separate streams that one battle's seed gives, so that a change of bot changes neither the armies nor the dice. */
public final class Seeds {
    private Seeds() {}

    /** The seed of the battle's own dice. */
    public static long dice(long seed) {
        return SeededDice.derive(seed, 1);
    }

    /** The seed for rolling armies and terrain. */
    public static long setup(long seed) {
        return SeededDice.derive(seed, 2);
    }

    public static long bot(long seed, Side side) {
        return SeededDice.derive(seed, side.of(3, 4));
    }
}
