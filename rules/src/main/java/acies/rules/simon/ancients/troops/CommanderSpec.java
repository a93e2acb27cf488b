package acies.rules.simon.ancients.troops;

import acies.engine.form.Key;
import acies.table.scenario.UnitSpec;

/** The commander of a division. */
public record CommanderSpec(
        @Key(about = "the commander's name") String name) implements UnitSpec {}
