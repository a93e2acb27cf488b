package acies.record.library;

import acies.engine.data.BadInput;
import acies.engine.data.Fault;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.data.Words;
import acies.table.game.Setup;
import acies.table.game.TableBattle;
import acies.table.generate.ArmyList;
import acies.table.scenario.Scenario;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * As much of a written-out scenario as can be laid out, with all of its faults. What is wrong is left out and the rest
 * is read again, so that a misspelt unit does not hide two others that overlap.
 *
 * @param shown what was laid out. A side with no units has a stand-in, whose place is {@link Place#NOWHERE}
 * @param setup null if nothing could be. It is for {@link TableBattle#parade}, and not for play
 * @param sound whether misplaced troops are its only faults
 */
public record Draft(Node shown, @Nullable Setup setup, List<Fault> faults, boolean sound) {
    private static final int READINGS = 5;
    private static final Set<String> SECTIONS = Set.of("sides", "a", "b", "victory");
    private static final Set<String> LISTS = Set.of("terrain", "leaders", "units", "objectives");

    /** Without these, everything else would seem to be in the wrong place. */
    private static final Set<String> FRAME = Set.of("table", "mirror", "edge");

    public static Draft of(Rulebook rulebook, Node source) {
        Set<Fault> found = new LinkedHashSet<>();
        List<String> leftOut = new ArrayList<>();
        Node shown = source;
        for (int reading = 0; reading < READINGS; reading++) {
            List<Fault> misplaced = new ArrayList<>();
            try {
                Scenario scenario =
                        new ScenarioReader(rulebook, shown).read(problem -> misplaced.addAll(problem.faults()));
                Setup setup = rulebook.rules().setup(scenario);
                misplaced.removeIf(fault -> fault.place().equals(Place.NOWHERE));
                found.addAll(misplaced);
                return new Draft(shown, setup, inOrder(found), reading == 0);
            } catch (BadInput problem) {
                problem.faults().stream()
                        .filter(fault -> found.isEmpty() || !fault.place().equals(Place.NOWHERE))
                        .filter(fault -> leftOut.stream().noneMatch(fault.message()::contains))
                        .forEach(found::add);
                Set<Place> places = problem.faults().stream().map(Fault::place).collect(Collectors.toSet());
                Node rest = shown.isMap() ? filled(rulebook, pruned(shown, places, leftOut)) : shown;
                if (rest.plain().equals(shown.plain())) {
                    break;
                }
                shown = rest;
            }
        }
        return new Draft(shown, null, inOrder(found), false);
    }

    private static List<Fault> inOrder(Set<Fault> faults) {
        return faults.stream()
                .sorted(Comparator.comparingInt(fault -> fault.place().line()))
                .toList();
    }

    private static Node pruned(Node section, Set<Place> wrong, List<String> leftOut) {
        Node rest = section;
        for (Node part : section.entries().values()) {
            if (SECTIONS.contains(part.key()) && part.isMap()) {
                rest = rest.with(part.key(), pruned(part, wrong, leftOut));
            } else if (LISTS.contains(part.key()) && part.isList()) {
                Map<Boolean, List<Node>> items =
                        part.items().stream().collect(Collectors.partitioningBy(item -> holds(item, wrong)));
                items.getOrDefault(true, List.of()).stream()
                        .filter(item -> item.isMap() && item.get("name", "").plain() instanceof String)
                        .forEach(item ->
                                leftOut.add(Words.quote(item.get("name", "").text())));
                rest = rest.with(part.key(), items.getOrDefault(false, List.of()));
            } else if (!FRAME.contains(part.key()) && !SECTIONS.contains(part.key()) && holds(part, wrong)) {
                rest = rest.without(List.of(part.key()));
            }
        }
        return rest;
    }

    private static boolean holds(Node node, Set<Place> places) {
        Collection<Node> parts = node.isMap() ? node.entries().values() : node.isList() ? node.items() : List.of();
        return places.contains(node.place()) || parts.stream().anyMatch(part -> holds(part, places));
    }

    /** With stand-ins for what a scenario cannot do without. */
    private static Node filled(Rulebook rulebook, Node scenario) {
        Node sides = scenario.get("sides", "");
        List<String> lists = Library.standard().armies(rulebook.id());
        if (!sides.isMap() || lists.isEmpty()) {
            return scenario;
        }
        Node list = Library.standard().army(rulebook.id(), lists.get(0));
        Node unit = new ArmyList(list, rulebook.tabletop().army())
                .everyOption()
                .get("units")
                .items()
                .get(0);
        for (Node side : sides.entries().values()) {
            boolean mirrored = side.key().equals("b") && scenario.has("mirror");
            if (side.isMap()
                    && !mirrored
                    && side.get("units", List.of()).plain().equals(List.of())) {
                sides = sides.with(side.key(), side.with("units", List.of(Node.of(Place.NOWHERE, unit.plain()))));
            }
        }
        return scenario.with("title", scenario.get("title", "Untitled")).with("sides", sides);
    }
}
