package acies.rules.hoplite.troops;

import acies.engine.form.Key;
import acies.table.scenario.UnitSpec;
import org.jspecify.annotations.Nullable;

/** A general as an army lists him. */
public record GeneralCard(
        String name,

        @Key(about = "his character; rolled when left out") @Nullable
        Personality character,

        @Key(about = "the troop type that he moves as; most of his army when left out") @Nullable
        TroopType bodyguard)
        implements UnitSpec {}
