package acies.rules.simon.common;

import acies.engine.data.Rule;
import acies.engine.data.RuleData;
import acies.engine.dice.Dice;
import acies.engine.procedure.Modifier;
import acies.engine.procedure.Tally;

/** The d100, on which low is always good for whoever rolls, and the hits that it scores. */
public final class Percentile {
    public static final int SIDES = 100;
    public static final int MOST_HITS = 3;

    private final Rule under;
    private final Rule limit;
    private final Rule hits;
    private final Rule poh;
    private final int twice;
    private final int threeTimes;

    public Percentile(RuleData data) {
        this.under = data.get("dice").get("under").rule();
        this.limit = data.get("dice").get("limit").rule();
        this.hits = data.get("hits").rule();
        this.poh = data.get("dice").get("poh").rule();
        this.twice = data.get("hits").get("twice").integer(1, 1000);
        this.threeTimes = data.get("hits").get("three-times").integer(twice, 1000);
    }

    /** A chance from the rule data. */
    public static Modifier chance(RuleData data) {
        return new Modifier(data.rule(), data.integer(0, SIDES));
    }

    /** The tally's sum as a probability of hit. */
    private int poh(Tally tally) {
        tally.limit(limit, 0, SIDES);
        return tally.sum(poh);
    }

    /** Rolls under the tally's sum, which includes the number itself. */
    public boolean passes(Dice dice, Tally tally) {
        tally.limit(limit, 0, SIDES);
        int chance = tally.sum();
        boolean passed = dice.atMost(SIDES, chance);
        tally.show(under, chance);
        return passed;
    }

    /** Rolls for hits, with the tally's sum as the probability of hit. */
    public int hits(Dice dice, Tally tally) {
        int chance = poh(tally);
        return tally.show(hits, MOST_HITS - dice.band(SIDES, chance / threeTimes, chance / twice, chance));
    }

    /** The mean hits of that roll, for choosing targets. */
    public double meanHits(Tally tally) {
        int chance = poh(tally);
        int faces = chance + chance / twice + chance / threeTimes;
        return (double) faces / SIDES;
    }
}
