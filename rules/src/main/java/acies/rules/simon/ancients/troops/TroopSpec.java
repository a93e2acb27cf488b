package acies.rules.simon.ancients.troops;

import acies.engine.data.BadInput;
import acies.engine.form.Key;
import acies.rules.simon.common.Percentile;
import acies.table.scenario.UnitSpec;
import org.jspecify.annotations.Nullable;

/** A unit as an army or a scenario gives it. */
public record TroopSpec(
        @Key(about = "the unit's name") String name,
        @Key(about = "its troop type") TroopType type,

        @Key(about = "stands", min = 1, max = TroopType.MOST_STANDS)
        int bases,

        @Key(about = "morale level, if not the usual", max = Percentile.SIDES) @Nullable
        Integer morale,

        @Key(about = "a light unit's Control number, if not diced for", min = 1, max = Percentile.SIDES) @Nullable
        Integer control)
        implements UnitSpec {
    public TroopSpec {
        type.stands().check("bases", bases);
        if (control != null && !type.isLight()) {
            throw new BadInput("only light troops have a Control number of their own");
        }
    }
}
