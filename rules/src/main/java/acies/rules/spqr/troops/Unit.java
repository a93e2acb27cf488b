package acies.rules.spqr.troops;

import acies.engine.form.Key;
import acies.table.scenario.Roster;
import acies.table.scenario.UnitSpec;
import org.jspecify.annotations.Nullable;

/** Like bases that start the battle together. */
public record Unit(
        String name,
        @Key(about = "troop type") TroopType type,
        @Key(min = 1, max = Roster.MOST_PIECES) int bases,
        @Key(otherwise = "trained") Grade grade,
        boolean elite,
        boolean armoured,

        @Key(about = "formed; as is usual for the type when left out") @Nullable
        Boolean formed)
        implements UnitSpec {
    public Unit {
        formed = formed == null ? type.formed : formed;
    }

    public boolean isUnformed() {
        return Boolean.FALSE.equals(formed);
    }
}
