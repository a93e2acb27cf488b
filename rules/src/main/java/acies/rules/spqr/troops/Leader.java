package acies.rules.spqr.troops;

import acies.engine.form.Key;
import acies.table.scenario.UnitSpec;

/** A general or an officer. The first of an army is its general. */
public record Leader(
        String name,

        @Key(about = "a general's quality", otherwise = "average")
        Quality quality,

        @Key(about = "an officer's temperament", otherwise = "steady")
        Temperament temperament)
        implements UnitSpec {}
