package acies.lab;

import acies.engine.data.Node;
import acies.engine.dice.Dice;
import acies.engine.dice.SeededDice;
import acies.engine.dice.Seeds;
import acies.record.library.Library;
import acies.record.library.Staging;
import java.util.List;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** For each seed, two of a ruleset's army lists and one of its regions, all freshly rolled. */
public final class Encounters implements LongFunction<Staging> {
    private final Library library = Library.standard();
    private final String ruleset;
    private final @Nullable Node houseRules;
    private final List<String> regions;

    public Encounters(String ruleset, @Nullable Node houseRules) {
        this.ruleset = library.ruleset(ruleset).id();
        this.houseRules = houseRules;
        this.regions = List.copyOf(
                library.rulebook(ruleset).with(houseRules).tabletop().regions().keySet());
    }

    @Override
    public Staging apply(long seed) {
        Dice dice = new SeededDice(Seeds.draw(seed));
        List<String> armies = library.armies(ruleset);
        Node scenario = library.encounter(ruleset, dice.pick(armies), dice.pick(armies), dice.pick(regions));
        return library.open(scenario, houseRules).stage(seed);
    }
}
