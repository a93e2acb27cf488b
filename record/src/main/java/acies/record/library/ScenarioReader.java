package acies.record.library;

import acies.engine.data.BadInput;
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
import acies.table.scenario.VictoryConditions;
import acies.table.troops.Plan;
import acies.table.troops.Temperament;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a scenario whose armies and ground are written out, and reports all its faults at once. */
final class ScenarioReader {
    private enum Edge {
        NORTH,
        EAST,
        SOUTH,
        WEST
    }

    static final List<String> KEYS = List.of(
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
            "victory",
            "sides");
    private static final List<String> SIDE_KEYS = List.of(
            "name", "edge", "zone", "plan", "temperament", "traits", "leaders", "units", "army", "size", "wild");
    private static final List<String> PLACE_KEYS =
            List.of("at", "facing", "files", "plan", "with", "command", "arrives");

    private final Rulebook rulebook;
    private final Node source;
    private final Chart chart;
    private final Faults faults = new Faults();

    ScenarioReader(Rulebook rulebook, Node source) {
        this.rulebook = rulebook;
        this.source = source;
        this.chart = new Chart(rulebook.tabletop(), source.get("table", Map.of()), faults);
    }

    /** A draft is told of misplaced troops, which are then not refused. */
    Scenario read(@Nullable Consumer<BadInput> draft) {
        faults.check(() -> source.allow(KEYS));
        String title = faults.orElse("", () -> source.get("title").text());
        List<String> texts = Stream.of("date", "summary", "briefing", "source")
                .map(this::text)
                .toList();
        boolean mirror = faults.orElse(false, () -> source.get("mirror", false).flag());
        Ground ground = faults.attempt(() -> chart.ground(source.get("terrain", List.of()), mirror, faults));
        faults.check(() -> source.get("sides").allow(List.of("a", "b")));
        Force a = faults.attempt(() -> force(source.get("sides").get("a"), Edge.SOUTH));
        Force b = faults.attempt(() -> mirror
                ? mirrored(source.get("sides"))
                : force(source.get("sides").get("b"), Edge.NORTH));
        VictoryConditions victory = faults.orElse(
                VictoryConditions.USUAL,
                () -> new VictoryReader(chart, source.get("sides"), faults).read(source.get("victory", Map.of())));
        faults.raise();
        String terms = victory.text(Objects.requireNonNull(a), Objects.requireNonNull(b));
        String briefing = terms.isEmpty()
                ? texts.get(2)
                : ((texts.get(2).isEmpty() ? texts.get(1) : texts.get(2)) + "\n\n" + terms).strip();
        Tabletop tabletop = rulebook.tabletop();
        return new Scenario(
                new Scenario.Story(title, texts.get(0), texts.get(1), briefing, texts.get(3)),
                tabletop.scale(),
                Objects.requireNonNull(ground),
                tabletop.deployment(),
                a,
                b,
                victory,
                draft);
    }

    private String text(String key) {
        return faults.orElse("", () -> source.get(key, "").text());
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
        int home = faults.orElse(usual, () -> side.get("edge", Words.id(usual)).choice(Edge.class))
                        .ordinal()
                * Facing.QUARTER;
        Plan plan = plan(side, Plan.ADVANCE);
        Rules rules = rulebook.rules();
        return new Force(
                side.get("name", "Side " + side.key()).text(),
                home,
                side.has("zone") ? faults.attempt(() -> chart.zone(side.get("zone"), home)) : null,
                side.has("temperament")
                        ? faults.attempt(() -> side.get("temperament").choice(Temperament.class))
                        : null,
                faults.<Record>orElse(
                        new Rules.NoTraits(), () -> rules.traitsForm().read(side.get("traits", Map.of()))),
                faults.each(Army.leaders(side), leader -> entry(leader, rules.leaderForm(), home, plan)),
                faults.each(Army.units(side), unit -> entry(unit, rules.unitForm(), home, plan)));
    }

    private Plan plan(Node owner, Plan usual) {
        return faults.orElse(usual, () -> owner.get("plan", Words.id(usual)).choice(Plan.class));
    }

    private Entry entry(Node entry, Form<? extends UnitSpec> form, int home, Plan plan) {
        List<String> keys =
                Stream.concat(form.keys().stream(), PLACE_KEYS.stream()).toList();
        faults.check(() -> entry.allow(keys));
        List<String> others = entry.entries().keySet().stream()
                .filter(key -> !form.keys().contains(key))
                .toList();
        int usual = Facing.opposite(home);
        return new Entry(
                faults.<UnitSpec>orElse(() -> "", () -> form.read(entry.without(others))),
                entry.place(),
                entry.has("at") ? faults.attempt(() -> chart.point(entry.get("at"))) : null,
                entry.has("facing") ? faults.orElse(usual, () -> Chart.facing(entry.get("facing"))) : usual,
                entry.has("files") ? faults.orElse(0, () -> entry.get("files").integer(1, Roster.MOST_PIECES)) : 0,
                plan(entry, plan),
                entry.get("with", "").text(),
                entry.get("command", "").text(),
                entry.get("arrives", 0).integer(0, 1000));
    }
}
