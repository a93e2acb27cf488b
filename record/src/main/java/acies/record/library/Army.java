package acies.record.library;

import acies.engine.data.Faults;
import acies.engine.data.Node;
import acies.table.game.Rules;
import acies.table.scenario.Roster;
import acies.table.scenario.UnitSpec;
import java.util.List;
import java.util.Map;

/**
 * An army with no places, checked against a rulebook.
 *
 * @param source as a file would hold it
 */
public record Army(String name, List<UnitSpec> leaders, List<UnitSpec> units, Node source) {
    private static final List<String> KEYS =
            List.of("ruleset", "name", "text", "traits", "leaders", "units", "size", "list");

    /** Reports all its faults at once. */
    public static Army read(Rulebook rulebook, Node source) {
        Army army = listed(rulebook, source);
        Parade.check(rulebook, army);
        return army;
    }

    /** Checks each entry by itself, and not whether they make an army together. */
    public static Army listed(Rulebook rulebook, Node source) {
        Faults faults = new Faults();
        Rules rules = rulebook.rules();
        faults.check(() -> source.allow(KEYS));
        rulebook.checkNamedBy(source, "army");
        faults.check(() -> source.get("size", 1).integer(1, Roster.MOST_PIECES));
        faults.check(() -> rules.traitsForm().read(source.get("traits", Map.of())));
        List<UnitSpec> leaders = faults.each(leaders(source), rules.leaderForm()::read);
        List<UnitSpec> units = faults.each(units(source), rules.unitForm()::read);
        faults.raise();
        return new Army(source.get("name", "Army").text(), leaders, units, source);
    }

    /** An army's file as a side of a scenario. */
    public static Node asSide(Node army) {
        return army.without(List.of("ruleset", "text", "size", "list")).with("name", army.get("name", "Army"));
    }

    static List<Node> leaders(Node army) {
        return limited(army.get("leaders", List.of()));
    }

    static List<Node> units(Node army) {
        List<Node> units = limited(army.get("units", List.of()));
        if (units.isEmpty()) {
            throw army.fault("an army needs at least one unit, under 'units'");
        }
        return units;
    }

    private static List<Node> limited(Node list) {
        if (list.items().size() > Roster.MOST_PIECES) {
            throw list.fault("a side may have at most " + Roster.MOST_PIECES + " pieces");
        }
        return list.items();
    }

    /** Without leaders. */
    public int bases() {
        return units.stream().mapToInt(UnitSpec::bases).sum();
    }
}
