package acies.record.library;

import acies.engine.data.Faults;
import acies.engine.data.Node;
import acies.engine.data.Words;
import acies.engine.dice.Dice;
import acies.engine.dice.SeededDice;
import acies.engine.dice.Seeds;
import acies.table.generate.ArmyList;
import acies.table.generate.Landscape;
import acies.table.scenario.Region;
import acies.table.scenario.Roster;
import acies.table.scenario.Tabletop;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A scenario with its rules, from which any number of battles can be staged. Safe to share between threads. */
public final class Fixture {
    private static final List<String> ROLLED_KEYS = List.of("army", "size", "wild");

    private final Library library;
    private final Rulebook rulebook;
    private final Node source;
    private final @Nullable Staging fixed;

    public Fixture(Library library, Rulebook rulebook, Node source) {
        this.library = library;
        this.rulebook = rulebook;
        this.source = source;
        this.fixed = isRolled(source) ? null : Staging.of(rulebook, source);
    }

    /** Whether a scenario leaves its armies or its ground to the dice. */
    public static boolean isRolled(Node scenario) {
        return scenario.has("region")
                || scenario.get("sides", Map.of()).entries().values().stream().anyMatch(side -> side.has("army"));
    }

    public Rulebook rulebook() {
        return rulebook;
    }

    /** The battle for a seed. It differs from seed to seed only where the scenario rolls its armies or its ground. */
    public Staging stage(long seed) {
        if (fixed != null) {
            return fixed;
        }
        Dice dice = new SeededDice(Seeds.setup(seed));
        Tabletop tabletop = rulebook.tabletop();
        Node sides = source.get("sides");
        int largest = tabletop.army();
        Faults faults = new Faults();
        for (Node side : source.get("sides").entries().values()) {
            if (side.has("army")) {
                int size =
                        faults.orElse(1, () -> side.get("size", tabletop.army()).integer(1, Roster.MOST_PIECES));
                largest = Math.max(largest, size);
                sides = sides.with(side.key(), faults.orElse(side, () -> muster(side, size, dice)));
            }
        }
        double growth = (double) largest / tabletop.army();
        Node table = source.get("table", Map.of());
        table = table.with("width", table.get("width", tabletop.width(growth)))
                .with("depth", table.get("depth", tabletop.depth(growth)));
        Node staged = source.with("sides", sides).with("table", table);
        Node whole = source.has("region") ? faults.orElse(staged, () -> landscape(staged, dice)) : staged;
        if (faults.count() > 0) {
            faults.check(() -> source.allow(ScenarioReader.KEYS));
            faults.raise();
        }
        return Staging.of(rulebook, whole);
    }

    private Node muster(Node side, int size, Dice dice) {
        if (side.has("units")) {
            throw side.get("army").fault("give either 'army' or 'units', not both");
        }
        Node list = library.army(rulebook.id(), side.get("army").choice(ids()));
        Node army = new ArmyList(list, rulebook.tabletop().army())
                .roll(size, side.get("wild", false).flag(), dice);
        Node mustered = side.without(ROLLED_KEYS);
        for (Node part : army.without(List.of("ruleset")).entries().values()) {
            mustered = mustered.has(part.key()) ? mustered : mustered.with(part.key(), part);
        }
        return mustered;
    }

    private Map<String, String> ids() {
        Map<String, String> ids = new LinkedHashMap<>();
        library.armies(rulebook.id()).forEach(id -> ids.put(id, id));
        return ids;
    }

    private Node landscape(Node scenario, Dice dice) {
        if (scenario.has("terrain")) {
            throw scenario.get("region").fault("give either 'region' or 'terrain', not both");
        }
        Region region = scenario.get("region").choice(rulebook.tabletop().regions());
        Node table = scenario.get("table");
        rulebook.checkTable(table);
        Chart chart = new Chart(rulebook.tabletop(), table, new Faults());
        boolean half = scenario.get("mirror", false).flag();
        return scenario.without(List.of("region"))
                .with("table", table.with("soil", table.get("soil", Words.id(region.soil()))))
                .with("terrain", Landscape.roll(region, chart.width(), chart.depth(), half, dice));
    }
}
