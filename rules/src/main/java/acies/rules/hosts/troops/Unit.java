package acies.rules.hosts.troops;

import acies.engine.data.BadInput;
import acies.engine.form.Key;
import acies.table.scenario.UnitSpec;
import acies.table.troops.Figure;
import org.jspecify.annotations.Nullable;

/** Like companies that an army list or a scenario enters together. */
public record Unit(
        @Key(about = "name") String name,
        @Key(inline = true) Troops troops,

        @Key(about = "companies, one to a stand", min = 1, max = 200, otherwise = "1")
        int bases,

        @Key(about = "ranks or lines that it starts in", min = 1, max = 20, otherwise = "1")
        int ranks,

        @Key(about = "the legion that it is part of, where a legion has several units") @Nullable
        String legion,

        @Key(about = "a legion's ranks start closed up, not in lines")
        boolean deep,

        @Key(about = "the figures shown, where not the type's own") @Nullable
        Figure figure)
        implements UnitSpec {
    public Unit {
        if (troops.special().isBarbarian()) {
            throw new BadInput("a whole army is barbarian, not one unit: give the army 'traits: {barbarian: true}'");
        }
        if (legion != null && troops.special().isCataphract()) {
            throw new BadInput("cataphracts cannot be part of a legion");
        }
    }

    /** The legion that it is or belongs to, or null. */
    public @Nullable String legionName() {
        return legion == null && troops.special() == Special.LEGION ? name : legion;
    }
}
