package acies.rules.hosts.troops;

import acies.engine.form.Key;
import acies.table.scenario.UnitSpec;
import org.jspecify.annotations.Nullable;

/** A leader as an army list gives him. */
public record General(
        @Key(about = "name") String name,

        @Key(about = "the one legion that he commands") @Nullable
        String legion) implements UnitSpec {}
