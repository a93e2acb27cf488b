package acies.rules.hoplite;

import static org.assertj.core.api.Assertions.assertThat;

import acies.engine.data.Words;
import acies.engine.play.Event;
import acies.engine.play.Order;
import acies.engine.play.Roll;
import acies.record.file.Yaml;
import acies.record.library.Library;
import acies.rules.suite.Drills;
import acies.table.game.TableBattle;
import acies.table.geometry.Box;
import acies.table.geometry.Point;
import acies.table.move.Manoeuvres;
import acies.table.move.Solution;
import acies.table.move.Wish;
import acies.table.troops.Stand;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A small battle for a test. Side a goes first. A die shows the next loaded face, and 3 when there is none: a 3 passes a
 * plain morale test, and adds nothing to the factor of training A or B.
 */
final class Skirmish {
    static final String HOPLITES = "type: close-infantry, class: B7B, bases: 5, armoured: true";
    static final String ARCHERS = "type: open-infantry, class: B2B2, bases: 2, weapon: foot-bow";

    final TableBattle<?> battle;

    private final Deque<Integer> faces = new ArrayDeque<>();
    private final List<Event> events = new ArrayList<>();

    /** Each line is {@code a: keys} for a unit, {@code A: keys} for a general, or a line of the scenario itself. */
    Skirmish(String... lines) {
        String rest = Arrays.stream(lines)
                .filter(line -> !line.matches("([aAbB]|[ab]-traits): .*"))
                .collect(Collectors.joining("\n"));
        String yaml = "ruleset: hoplite\ntitle: Test\ntable: {width: 140, depth: 80}\n" + rest + "\nsides:\n"
                + side("a", "135, 10", lines) + side("b", "5, 70", lines);
        battle = Library.standard()
                .open(Yaml.parse("test.yaml", yaml), null)
                .stage(0)
                .setup()
                .open(sides -> faces.isEmpty() ? 3 : faces.remove());
        battle.listen(events::add);
        load(6, 1);
        battle.start();
    }

    private static String side(String id, String corner, String... lines) {
        List<String> units = entries(id, lines);
        // Far from everything, and big enough that its army does not break.
        units.add("{name: Reserve " + id + ", " + foot("A9A", 30) + ", files: 5, at: [" + corner + "]}");
        List<String> traits = entries(id + "-traits", lines);
        return "  " + id + ": {units: " + units + ", leaders: " + entries(id.toUpperCase(Locale.ROOT), lines)
                + (traits.isEmpty() ? "" : ", traits: " + traits.get(0)) + "}\n";
    }

    private static List<String> entries(String mark, String... lines) {
        return Arrays.stream(lines)
                .filter(line -> line.startsWith(mark + ": "))
                .map(line -> "{" + line.substring(mark.length() + 2) + "}")
                .collect(Collectors.toCollection(ArrayList::new));
    }

    Skirmish load(int... next) {
        Arrays.stream(next).forEach(faces::add);
        return this;
    }

    Stand piece(String name) {
        return Drills.piece(battle, name);
    }

    Box box(String name) {
        return battle.table().box(piece(name));
    }

    boolean has(String name) {
        return battle.table().has(piece(name));
    }

    /** The middle of its front, in inches from the south edge. */
    double north(String name) {
        return Math.rint(10
                        * (40 + battle.scenario().scale().in(box(name).front().y())))
                / 10;
    }

    Point at(double east, double north) {
        return new Point(
                battle.scenario().scale().of(east - 70),
                battle.scenario().scale().of(north - 40));
    }

    /** Such as {@code a Moves}. */
    String asks() {
        return battle.decision().side().id() + " " + battle.decision().title();
    }

    Solution solve(String name, Wish wish) {
        return ((Manoeuvres) battle.decision()).solve(List.of(piece(name)), wish);
    }

    Skirmish give(String name, Wish wish) {
        Solution solution = solve(name, wish);
        assertThat(solution.refusal()).isNull();
        battle.submit(solution.order());
        return this;
    }

    Skirmish attack(String name, String target) {
        return give(name, Wish.at(piece(target)));
    }

    /** The labels of the offers for a piece. */
    List<String> offers(String name) {
        return offersFor(name).stream().map(battle.decision()::label).toList();
    }

    private List<Order> offersFor(String name) {
        return battle.decision().offers().stream()
                .filter(order -> order.pieces().equals(name.isEmpty() ? List.of() : List.of(piece(name))))
                .toList();
    }

    /** The name is empty for an offer to the whole side. */
    Skirmish take(String name, String label) {
        assertThat(offers(name)).contains(label);
        battle.submit(offersFor(name).get(offers(name).indexOf(label)));
        return this;
    }

    /** Takes the first offer, which passes. */
    Skirmish pass() {
        battle.submit(battle.decision().offers().get(0));
        return this;
    }

    /** Passes at least once, and on until this is asked. */
    Skirmish until(String question) {
        do {
            pass();
        } while (!asks().equals(question));
        return this;
    }

    List<String> markers(String name) {
        return battle.appearance().look(piece(name)).markers().stream()
                .map(marker -> Words.id(marker.symbol()) + marker.label())
                .toList();
    }

    int bases(String name) {
        return battle.appearance().look(piece(name)).bases();
    }

    /** The situations of the rolls that a piece has had a part in. */
    List<Map<String, String>> rolls(String procedure, String name) {
        return events.stream()
                .filter(Event.Rolled.class::isInstance)
                .<Roll<?, ?>>map(event -> ((Event.Rolled) event).roll())
                .filter(roll -> roll.procedure().id().equals(procedure)
                        && roll.cast().pieces().contains(piece(name)))
                .map(Roll::keys)
                .toList();
    }

    /** The kinds of thing that have happened to a piece. */
    List<String> story(String name) {
        return events.stream()
                .filter(Event.Happened.class::isInstance)
                .map(Event.Happened.class::cast)
                .filter(event -> event.pieces().contains(piece(name)))
                .map(event -> event.kind().id())
                .toList();
    }

    static String unit(String side, String name, String keys, double east, double north) {
        return side + ": name: " + name + ", " + keys + ", at: [" + east + ", " + north + "]";
    }

    /** Armoured close-order foot. */
    static String foot(String code, int bases) {
        return "type: close-infantry, armoured: true, class: " + code + ", bases: " + bases;
    }
}
