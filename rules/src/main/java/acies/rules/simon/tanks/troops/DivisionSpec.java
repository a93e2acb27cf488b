package acies.rules.simon.tanks.troops;

import acies.engine.form.Key;
import acies.rules.simon.common.Percentile;
import acies.table.scenario.UnitSpec;

/** A division as an army or a scenario gives it. */
public record DivisionSpec(
        @Key(about = "the division's name") String name,
        @Key(about = "what it is armed with") TankType type,

        @Key(about = "tanks, with the command vehicle", min = 1, max = TankType.MOST_TANKS)
        int bases,

        @Key(about = "Combat factor", max = Percentile.SIDES)
        int factor)
        implements UnitSpec {
    public DivisionSpec {
        type.check(bases, factor);
    }
}
