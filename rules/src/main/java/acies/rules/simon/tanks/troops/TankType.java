package acies.rules.simon.tanks.troops;

import acies.engine.data.RuleData;
import acies.rules.simon.common.Limits;
import acies.rules.simon.common.Percentile;

/** A kind of division. */
public final class TankType {
    public static final int MOST_TANKS = 30;

    private final String text;
    private final boolean missiles;
    private final Limits tanks;
    private final Limits factor;

    public TankType(RuleData type) {
        this.text = type.rule().text();
        this.missiles = type.get("missiles").flag();
        this.tanks = Limits.read(type.get("tanks"), 1, MOST_TANKS);
        this.factor = Limits.read(type.get("factor"), 0, Percentile.SIDES);
    }

    public String text() {
        return text;
    }

    /** Missiles reach anywhere on the table, and need not see their target. */
    public boolean hasMissiles() {
        return missiles;
    }

    void check(int bases, int combatFactor) {
        tanks.check("bases", bases);
        factor.check("factor", combatFactor);
    }
}
