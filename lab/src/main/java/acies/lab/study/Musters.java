package acies.lab.study;

import acies.engine.data.Node;
import acies.engine.data.Words;
import acies.engine.dice.SeededDice;
import acies.engine.dice.Seeds;
import acies.record.army.ArmyFile;
import acies.record.library.Army;
import acies.record.library.Fixture;
import acies.record.library.Library;
import acies.record.library.Rulebook;
import acies.record.validate.FileKind;
import acies.table.scenario.Roster;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;

/** Brings a study's armies together on rolled ground. Lists are rolled afresh for each seed. */
final class Musters {
    private final Library library = Library.standard();
    private final Rulebook rulebook;
    private final Node study;
    private final int size;
    private final List<String> regions;

    Musters(Rulebook rulebook, Node study) {
        this.rulebook = rulebook;
        this.study = study;
        this.size = study.get("size", rulebook.tabletop().army()).integer(1, Roster.MOST_PIECES);
        this.regions = study.has("region")
                ? List.of(study.get("region")
                        .choice(rulebook.tabletop().regions())
                        .id())
                : List.copyOf(rulebook.tabletop().regions().keySet());
    }

    /** Each army is a built-in list's id, a list or an army. */
    Meeting meeting(Node first, Node second) {
        LongFunction<Node> a = force(first);
        LongFunction<Node> b = force(second);
        Node bare = Node.of(study.place(), Map.of("ruleset", rulebook.id()))
                .with("title", name(first) + " against " + name(second));
        return new Meeting(
                seed -> {
                    Node sides =
                            Node.of(study.place(), Map.of("a", a.apply(seed))).with("b", b.apply(~seed));
                    Node scenario = bare.with("region", new SeededDice(Seeds.draw(seed)).pick(regions))
                            .with("sides", sides);
                    return new Fixture(library, rulebook, scenario).stage(seed);
                },
                true);
    }

    String name(Node army) {
        return (army.isMap() ? army : library.army(rulebook.id(), builtIn(army)))
                .get("name", "Army")
                .text();
    }

    private String builtIn(Node army) {
        List<String> ids = library.armies(rulebook.id());
        if (!ids.contains(Words.id(army.text()))) {
            throw army.fault(Words.unknown(rulebook.id() + " army", army.text(), ids));
        }
        return army.text();
    }

    private LongFunction<Node> force(Node army) {
        if (!army.isMap()) {
            Node rolled = Node.of(army.place(), Map.of("army", builtIn(army))).with("size", size);
            return seed -> rolled;
        }
        if (FileKind.of(army) == FileKind.ARMY_LIST) {
            return seed ->
                    Army.asSide(ArmyFile.roll(rulebook, army, size, false, seed).source());
        }
        Node fixed = Army.asSide(Army.read(rulebook, army).source());
        return seed -> fixed;
    }
}
