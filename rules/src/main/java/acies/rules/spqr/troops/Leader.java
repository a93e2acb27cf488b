package acies.rules.spqr.troops;

import acies.engine.form.Key;
import acies.table.scenario.UnitSpec;
import acies.table.troops.Temperament;

/** A general or an officer. The first of an army is its general. */
public record Leader(
        String name,

        @Key(about = "a general's quality", otherwise = "average")
        Quality quality,

        @Key(about = "what an officer does with his points", otherwise = "steady")
        Temperament temperament)
        implements UnitSpec {}
