package acies.record.library;

import acies.engine.data.Faults;
import acies.engine.data.Node;
import acies.engine.data.Words;
import acies.engine.form.Form;
import acies.table.game.Rules;
import acies.table.geometry.Facing;
import acies.table.ground.Ground;
import acies.table.scenario.Entry;
import acies.table.scenario.Force;
import acies.table.scenario.Roster;
import acies.table.scenario.Scenario;
import acies.table.scenario.Tabletop;
import acies.table.scenario.UnitSpec;
import acies.table.troops.Plan;
import acies.table.troops.Temperament;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Reads a scenario whose armies and ground are written out, and reports all its faults at once. */
final class ScenarioReader {
    private enum Edge {
        NORTH,
        EAST,
        SOUTH,
        WEST
    }

    private static final List<String> KEYS = List.of(
            "ruleset",
            "title",
            "date",
            "summary",
            "briefing",
            "source",
            "rules",
            "table",
            "region",
            "terrain",
            "mirror",
            "sides");
    private static final List<String> SIDE_KEYS =
            List.of("name", "edge", "plan", "temperament", "traits", "leaders", "units", "army", "size", "wild");
    private static final List<String> PLACE_KEYS =
            List.of("at", "facing", "files", "plan", "with", "command", "arrives");

    private final Rulebook rulebook;
    private final Node source;
    private final Chart chart;
    private final Faults faults = new Faults();

    ScenarioReader(Rulebook rulebook, Node source) {
        this.rulebook = rulebook;
        this.source = source;
        this.chart = new Chart(rulebook.tabletop(), source.get("table", Map.of()));
    }

    Scenario read() {
        faults.check(() -> source.allow(KEYS));
        Scenario.Story story = faults.attempt(() -> new Scenario.Story(
                source.get("title").text(), text("date"), text("summary"), text("briefing"), text("source")));
        boolean mirror = source.get("mirror", false).flag();
        Ground ground = chart.ground(source.get("terrain", List.of()), mirror, faults);
        Node sides = source.get("sides");
        faults.check(() -> sides.allow(List.of("a", "b")));
        Force a = faults.attempt(() -> force(sides.get("a"), Edge.SOUTH));
        Force b = faults.attempt(() -> mirror ? mirrored(sides) : force(sides.get("b"), Edge.NORTH));
        faults.raise();
        Tabletop tabletop = rulebook.tabletop();
        return new Scenario(
                Objects.requireNonNull(story),
                tabletop.scale(),
                ground,
                tabletop.deployment(),
                Objects.requireNonNull(a),
                Objects.requireNonNull(b));
    }

    private String text(String key) {
        return source.get(key, "").text();
    }

    /** In a mirror, side b has only its name. */
    private Force mirrored(Node sides) {
        Node own = sides.get("b", Map.of());
        own.allow(List.of("name"));
        return force(sides.get("a").with("name", own.get("name", "Side b")), Edge.SOUTH)
                .turned();
    }

    private Force force(Node side, Edge usual) {
        faults.check(() -> side.allow(SIDE_KEYS));
        int home = side.get("edge", Words.id(usual)).choice(Edge.class).ordinal() * Facing.QUARTER;
        Plan plan = side.get("plan", "advance").choice(Plan.class);
        Rules rules = rulebook.rules();
        return new Force(
                side.get("name", "Side " + side.key()).text(),
                home,
                side.has("temperament") ? side.get("temperament").choice(Temperament.class) : null,
                rules.traitsForm().read(side.get("traits", Map.of())),
                faults.each(Army.leaders(side), leader -> entry(leader, rules.leaderForm(), home, plan)),
                faults.each(Army.units(side), unit -> entry(unit, rules.unitForm(), home, plan)));
    }

    private Entry entry(Node entry, Form<? extends UnitSpec> form, int home, Plan plan) {
        List<String> keys =
                Stream.concat(form.keys().stream(), PLACE_KEYS.stream()).toList();
        faults.check(() -> entry.allow(keys));
        List<String> others = entry.entries().keySet().stream()
                .filter(key -> !form.keys().contains(key))
                .toList();
        return new Entry(
                form.read(entry.without(others)),
                entry.place(),
                entry.has("at") ? chart.point(entry.get("at")) : null,
                entry.has("facing") ? Chart.facing(entry.get("facing")) : Facing.opposite(home),
                entry.has("files") ? entry.get("files").integer(1, Roster.MOST_PIECES) : 0,
                entry.get("plan", Words.id(plan)).choice(Plan.class),
                entry.get("with", "").text(),
                entry.get("command", "").text(),
                entry.get("arrives", 0).integer(0, 1000));
    }
}
