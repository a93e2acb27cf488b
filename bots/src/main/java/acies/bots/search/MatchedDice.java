package acies.bots.search;

import acies.engine.dice.Dice;
import acies.engine.dice.SeededDice;
import java.util.Arrays;

/** Dice under which the same roll of the same turn falls the same way, whatever else was rolled. Two plans then differ by merit, not luck. */
final class MatchedDice implements Dice {
    private final byte[] uses = new byte[1024];
    private long seed;
    private SeededDice dice = new SeededDice(0);

    void reset(long newSeed) {
        seed = newSeed;
        Arrays.fill(uses, (byte) 0);
    }

    @Override
    public void cue(int purpose) {
        int earlier = uses[Math.floorMod(purpose, uses.length - 3)]++;
        dice = new SeededDice(SeededDice.derive(seed + earlier, purpose));
    }

    @Override
    public int roll(int sides) {
        return dice.roll(sides);
    }
}
