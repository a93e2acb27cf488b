package acies.app.umpire;

import acies.app.server.play.Shelf;
import acies.app.umpire.wire.NewMatch;
import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.state.Side;
import acies.record.file.Yaml;
import acies.record.library.Army;
import acies.record.library.Library;
import acies.record.library.Rulebook;
import acies.record.library.Staging;
import acies.table.geometry.Box;
import acies.table.troops.Temperament;
import acies.table.umpire.Solo;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What is settled before an umpired game begins. It holds its own rule data, so a later change to the rules' numbers
 * leaves the game as it was.
 *
 * @param rules as maps, lists and text
 * @param scenario likewise, with its armies rolled
 */
record Charter(
        String ruleset,
        Object rules,
        Object scenario,
        @Nullable Solo solo) {
    /** Nothing is placed for real, but the armies must have room to be drawn up. */
    private static final int ROOM = 20_000 * Box.MM;

    static Charter of(NewMatch wanted, Shelf shelf, @Nullable Node houseRules, long seed) {
        Node source = source(wanted, shelf);
        Staging staging =
                (houseRules == null ? shelf.open(source) : shelf.library().open(source, houseRules)).stage(seed);
        Solo solo = null;
        if (wanted.solo() != null) {
            Side side = Slips.side(wanted.solo());
            solo = new Solo(
                    side,
                    wanted.temperament() == null
                            ? null
                            : Node.text(Place.NOWHERE, wanted.temperament()).choice(Temperament.class),
                    seed);
        }
        return new Charter(
                staging.rulebook().id(),
                staging.rulebook().data().plain(),
                staging.source().plain(),
                solo);
    }

    private static Node source(NewMatch wanted, Shelf shelf) {
        if (wanted.scenario() != null) {
            return shelf.library().scenario(wanted.scenario());
        }
        if (wanted.source() != null) {
            return Yaml.parse("the scenario", wanted.source());
        }
        if (wanted.a() == null || wanted.b() == null) {
            throw new BadInput("Give a scenario, or both armies.");
        }
        Rulebook rulebook = shelf.rulebook(wanted.ruleset());
        Node a = army(wanted.a(), rulebook, shelf.library());
        Node b = army(wanted.b(), rulebook, shelf.library());
        String first = a.get("name").text();
        String second = b.get("name").text();
        int room = (int) rulebook.tabletop().scale().in(ROOM);
        return Node.of(
                Place.NOWHERE,
                Map.of(
                        "ruleset",
                        rulebook.id(),
                        "title",
                        first + " against " + second,
                        "table",
                        Map.of("width", room, "depth", room / 2),
                        "sides",
                        Map.of("a", a, "b", first.equals(second) ? b.with("name", second + " II") : b)));
    }

    private static Node army(NewMatch.Troops troops, Rulebook rulebook, Library library) {
        if (troops.list() != null) {
            int size = Objects.requireNonNullElse(
                    troops.size(), rulebook.tabletop().army());
            return Node.of(
                    Place.NOWHERE,
                    Map.of(
                            "army",
                            troops.list(),
                            "size",
                            size,
                            "name",
                            library.army(rulebook.id(), troops.list()).get("name")));
        }
        Node army = Yaml.parse("the army", Objects.requireNonNullElse(troops.text(), ""));
        rulebook.checkNamedBy(army, "army");
        return Army.asSide(army);
    }

    Staging stage(Library library) {
        Rulebook rulebook = library.rulebook(ruleset).stored(Node.of(new Place("the saved rules", 0), rules));
        return Staging.of(rulebook, Node.of(new Place("the saved scenario", 0), scenario));
    }
}
