package acies.table.geometry;

import acies.engine.data.RuleData;
import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * A ruleset's unit of length.
 *
 * @param length micrometres in one unit
 */
public record Scale(String unit, int length) {
    private static final int LONGEST = 500;

    public int of(double units) {
        return (int) Math.rint(units * length);
    }

    /** A distance from the rule data. */
    public int of(RuleData distance) {
        return of(distance.number(0, LONGEST));
    }

    /** A base size from the rule data, where they are given in millimetres. */
    public static int base(RuleData millimetres) {
        return (int) Math.rint(millimetres.number(5, 500) * Box.MM);
    }

    public double in(double micrometres) {
        return micrometres / length;
    }

    /** Such as {@code 4.5 in}. */
    public String say(int micrometres) {
        return BigDecimal.valueOf(in(micrometres))
                        .setScale(1, RoundingMode.HALF_UP)
                        .stripTrailingZeros()
                        .toPlainString()
                + " " + unit;
    }
}
