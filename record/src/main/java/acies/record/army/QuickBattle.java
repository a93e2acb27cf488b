package acies.record.army;

import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.dice.SeededDice;
import acies.record.library.Army;
import acies.record.library.Fixture;
import acies.record.library.Library;
import acies.record.library.Rulebook;
import acies.record.library.Staging;
import acies.table.scenario.Roster;
import acies.table.scenario.Tabletop;
import java.util.Map;

/**
 * Two armies on ground rolled for a region, left for their players to deploy.
 *
 * @param collection the user's collection, whose table and base sizes are kept to; empty for none
 */
public record QuickBattle(Rulebook rulebook, Army a, Army b, String region, Node collection) {
    private static final int ATTEMPTS = 24;
    private static final int ATTEMPTS_A_SIZE = 3;

    /** Rolls the ground again where it leaves no room, and then tries larger tables. */
    public Staging stage(long seed) {
        Rulebook local = collection.has("rules") ? rulebook.changed(collection.get("rules")) : rulebook;
        Tabletop tabletop = local.tabletop();
        Node source = Node.of(Place.NOWHERE, Map.of("ruleset", rulebook.id()))
                .with("title", a.name() + " against " + b.name());
        source = collection.has("rules") ? source.with("rules", collection.get("rules")) : source;
        Node sides = Node.of(Place.NOWHERE, Map.of()).with("a", side(a)).with("b", side(b));
        double growth = Math.max(1, (double) Math.max(size(a), size(b)) / tabletop.army());
        for (int attempt = 1; ; attempt++) {
            Node table = Node.of(Place.NOWHERE, Map.of("width", tabletop.width(growth)))
                    .with("depth", tabletop.depth(growth));
            Node scenario = source.with("table", collection.get("table", table))
                    .with("region", region)
                    .with("terrain", "")
                    .with("sides", sides);
            try {
                return new Fixture(Library.standard(), local, scenario).stage(SeededDice.derive(seed, attempt));
            } catch (BadInput problem) {
                if (attempt == ATTEMPTS || !problem.faults().get(0).message().endsWith(Roster.NO_ROOM)) {
                    throw problem;
                }
            }
            growth *= attempt % ATTEMPTS_A_SIZE == 0 ? 1.4 : 1;
        }
    }

    private static int size(Army army) {
        return army.source().get("size", army.units().size()).integer(1, Roster.MOST_PIECES);
    }

    private Node side(Army army) {
        return Army.asSide(new ArmyText(rulebook, army).tree());
    }
}
