package acies.engine.dice;

import org.apache.commons.rng.core.source64.SplitMix64;

/** The same seed gives the same faces everywhere. Each die takes one draw, so a count restores the generator. */
public final class SeededDice implements Dice {
    private final SplitMix64 generator;
    private long rolled;

    public SeededDice(long seed) {
        this.generator = new SplitMix64(seed);
    }

    /** The dice as they stood after so many had been rolled. */
    public static SeededDice resumed(long seed, long rolled) {
        SeededDice dice = new SeededDice(seed);
        while (dice.rolled < rolled) {
            dice.roll(1);
        }
        return dice;
    }

    /** A seed for one of several unrelated uses of another: a battle of a batch, or a bot within a battle. */
    public static long derive(long seed, long use) {
        return new SplitMix64(new SplitMix64(seed).nextLong() ^ use).nextLong();
    }

    @Override
    public int roll(int sides) {
        rolled++;
        return 1 + (int) Math.multiplyHigh(generator.nextLong() >>> 1, 2L * sides);
    }

    public long rolled() {
        return rolled;
    }
}
