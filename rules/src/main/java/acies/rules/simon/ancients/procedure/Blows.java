package acies.rules.simon.ancients.procedure;

import acies.engine.procedure.Outcome;
import acies.rules.simon.common.Percentile;

/** The hits that each side of a melee scores. */
public record Blows(int byA, int byB) implements Outcome {
    /** How far {@code a} is ahead. The side that is behind falls back, and must test its morale. */
    public int lead() {
        return byA - byB;
    }

    @Override
    public String id() {
        return byA + ":" + byB;
    }

    @Override
    public String text() {
        return "hits: " + byA + " by {a}, " + byB + " by {b}";
    }

    /** Half of it is for winning at all, since the loser falls back and tests. */
    @Override
    public double favour() {
        return (Integer.signum(lead()) + (double) lead() / Percentile.MOST_HITS) / 2;
    }
}
