package acies.lab;

import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.dice.Dice;
import acies.engine.dice.SeededDice;
import acies.engine.dice.Seeds;
import acies.record.army.Kit;
import acies.record.army.Pairing;
import acies.record.army.Points;
import acies.record.army.QuickBattle;
import acies.record.army.Recruiter;
import acies.record.army.Stock;
import acies.record.library.Army;
import acies.record.library.Library;
import acies.record.library.Rulebook;
import acies.record.library.Staging;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** For each seed a quick battle: two of a ruleset's army lists rolled to equal points, on ground from one of its regions. */
public final class Encounters implements LongFunction<Staging> {
    private final Rulebook rulebook;
    private final Pairing pairing;
    private final List<Pairing.Party> lists;
    private final List<String> regions;

    public Encounters(String ruleset, @Nullable Node houseRules) {
        Library library = Library.standard();
        this.rulebook = library.rulebook(ruleset).with(houseRules);
        Kit kit = Kit.of(rulebook);
        this.pairing = new Pairing(
                Points.of(kit), Stock.endless(rulebook), rulebook.tabletop().army(), true);
        this.lists = library.armies(ruleset).stream()
                .map(id -> Pairing.Party.rolled(new Recruiter(kit, Node.text(Place.NOWHERE, id))))
                .toList();
        this.regions = List.copyOf(rulebook.tabletop().regions().keySet());
    }

    @Override
    public Staging apply(long seed) {
        Dice dice = new SeededDice(Seeds.draw(seed));
        List<Army> armies = pairing.roll(List.of(dice.pick(lists), dice.pick(lists)), dice);
        return new QuickBattle(
                        rulebook, armies.get(0), armies.get(1), dice.pick(regions), Node.of(Place.NOWHERE, Map.of()))
                .stage(seed);
    }
}
