package acies.app.workshop;

import acies.app.server.view.Projection;
import acies.app.server.view.Scenery;
import acies.app.workshop.wire.Balance;
import acies.app.workshop.wire.Sketch;
import acies.bots.BotKind;
import acies.engine.data.BadInput;
import acies.engine.data.Fault;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.dice.SeededDice;
import acies.engine.state.Side;
import acies.lab.Batch;
import acies.lab.Rate;
import acies.lab.Result;
import acies.record.army.Kit;
import acies.record.army.Points;
import acies.record.library.Army;
import acies.record.library.Draft;
import acies.record.library.Fixture;
import acies.record.library.Rulebook;
import acies.table.game.Setup;
import acies.table.game.TableBattle;
import acies.table.geometry.Box;
import acies.table.scenario.Entry;
import acies.table.scenario.Force;
import acies.table.scenario.UnitSpec;
import acies.table.troops.Stand;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Lays out a scenario that is being edited, and tries its balance. */
record Sketcher(Bench bench) {
    private static final int FEWEST_BATTLES = 10;
    private static final int MOST_BATTLES = 400;
    private static final Duration PATIENCE = Duration.ofSeconds(4);

    Sketch sketch(Node doc) {
        String yaml = Docs.yaml(doc);
        Node source = Docs.parse(yaml);
        Map<Integer, String> paths = Docs.paths(source);
        Rulebook rulebook;
        try {
            rulebook = bench.local(source);
        } catch (BadInput wrongRules) {
            return blank(wrongRules.faults(), paths, yaml);
        }
        Draft draft = Draft.of(rulebook, source);
        Setup setup = draft.setup();
        if (setup == null) {
            return blank(draft.faults(), paths, yaml);
        }
        TableBattle<?> battle = setup.open(new SeededDice(0));
        battle.parade();
        List<Sketch.Placed> entries = new ArrayList<>();
        List<Integer> points = new ArrayList<>();
        Points prices = Points.of(Kit.of(rulebook));
        for (Side side : Side.BOTH) {
            Force force = battle.scenario().force(side);
            boolean standIn = force.units().get(0).place().equals(Place.NOWHERE);
            List<? extends Stand> leaders = battle.table().leaders(side);
            entries.addAll(placed(
                    battle,
                    force.leaders(),
                    standIn ? leaders.subList(0, force.leaders().size()) : leaders,
                    paths));
            entries.addAll(
                    standIn
                            ? List.of()
                            : placed(battle, force.units(), battle.table().army(side), paths));
            Node written = draft.shown().get("sides").get(side.id(), Map.of());
            points.add(
                    standIn
                            ? 0
                            : prices.total(
                                    new Army(force.name(), specs(force.leaders()), specs(force.units()), written)));
        }
        Projection projection = Projection.of(battle);
        return new Sketch(
                Scenery.table(battle),
                draft.shown().get("terrain", List.of()).items().stream()
                        .map(feature -> paths.getOrDefault(feature.place().line(), ""))
                        .toList(),
                entries,
                Side.BOTH.stream()
                        .map(side -> new Sketch.Zone(
                                projection.outline(battle.zone(side).corners())))
                        .toList(),
                points,
                Docs.troubles(draft.faults(), paths),
                yaml);
    }

    private static Sketch blank(List<Fault> faults, Map<Integer, String> paths, String yaml) {
        return new Sketch(null, List.of(), List.of(), List.of(), List.of(), Docs.troubles(faults, paths), yaml);
    }

    private static List<UnitSpec> specs(List<Entry> entries) {
        return entries.stream().map(Entry::spec).toList();
    }

    /** Every ruleset makes its pieces in the order of their entries, and any of its own after them. */
    private static List<Sketch.Placed> placed(
            TableBattle<?> battle, List<Entry> entries, List<? extends Stand> pieces, Map<Integer, String> paths) {
        Map<Integer, List<Stand>> units = pieces.stream()
                .collect(Collectors.groupingBy(piece -> piece.badge().unit(), TreeMap::new, Collectors.toList()));
        List<Sketch.Placed> placed = new ArrayList<>();
        for (List<Stand> unit : units.values()) {
            Box box = battle.table().bounds(unit);
            int line = placed.size() < entries.size()
                    ? entries.get(placed.size()).place().line()
                    : 0;
            placed.add(new Sketch.Placed(
                    paths.getOrDefault(line, ""),
                    Projection.of(battle).point(box.front().x(), box.front().y()),
                    Projection.degrees(box.facing()),
                    Projection.mm(box.width()),
                    Projection.mm(box.depth()),
                    unit.stream()
                            .map(piece ->
                                    Scenery.piece(battle, piece, battle.table().box(piece)))
                            .toList()));
        }
        return placed;
    }

    /** Batches grow until there are battles enough, or the user has waited long enough. */
    Balance balance(Node doc) {
        Fixture fixture = bench.open(Docs.parse(Docs.yaml(doc)));
        int threads = Runtime.getRuntime().availableProcessors();
        List<Result.Fought> fought = new ArrayList<>();
        long start = System.nanoTime();
        while (fought.size() < (System.nanoTime() - start < PATIENCE.toNanos() ? MOST_BATTLES : FEWEST_BATTLES)) {
            int more = Math.min(MOST_BATTLES - fought.size(), Math.max(threads, fought.size() / 2));
            new Batch(fixture, BotKind.DRILL, BotKind.DRILL, fought.size(), more).run(threads, result -> {
                if (!(result instanceof Result.Fought battle)) {
                    throw new IllegalStateException(result.toString());
                }
                fought.add(battle);
            });
        }
        return new Balance(
                fought.size(),
                share(fought, Side.A),
                share(fought, Side.B),
                share(fought, null),
                fought.stream().collect(Collectors.averagingInt(Result.Fought::turns)));
    }

    private static Balance.Share share(List<Result.Fought> fought, @Nullable Side winner) {
        Rate rate = new Rate(
                (int) fought.stream()
                        .filter(battle -> battle.verdict().winner() == winner)
                        .count(),
                fought.size());
        return new Balance.Share(rate.share(), rate.low(), rate.high());
    }
}
