package acies.engine.dice;

import acies.engine.state.Side;

/** The separate streams that one battle's seed gives, so that a change of bot changes neither the armies nor the dice. */
public final class Seeds {
    /** Seeds of up to eleven digits come unharmed through spreadsheets and JSON. */
    private static final int BATTLE_BITS = 36;

    private Seeds() {}

    /** The seed of one battle of a batch, counted from 0. */
    public static long battle(long batch, int index) {
        return (SeededDice.derive(batch, 0) >>> (Long.SIZE - BATTLE_BITS)) + index;
    }

    /** The seed for drawing which armies meet, and where. */
    public static long draw(long seed) {
        return SeededDice.derive(seed, 5);
    }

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
