package acies.rules.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import acies.engine.play.Aim;
import acies.engine.play.Leg;
import acies.engine.play.Order;
import acies.rules.suite.Drills;
import acies.table.game.TableBattle;
import acies.table.move.Manoeuvres;
import acies.table.move.Wish;
import acies.table.troops.Stand;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A small battle in which side a goes first, and every die is one that the test has loaded. */
final class Skirmish {
    private final List<Integer> faces = new ArrayList<>(List.of(6, 1));
    private final TableBattle<?> battle;

    /** Each side's units are YAML list items. Unless {@code more} says otherwise, nobody is ever out of command. */
    Skirmish(String a, String b, String more, int... dice) {
        load(dice);
        battle = Drills.start(
                """
                ruleset: hosts
                title: Test
                %s
                sides:
                  a: {leaders: [{name: Marcus, at: [36, 2]}], units: [%s]}
                  b: {leaders: [{name: Brennus, at: [36, 46]}], units: [%s]}
                """.formatted(more.contains("rules:") ? more : more + "\nrules: {command: {range: 100}}", a, b),
                sides -> faces.remove(0));
        choose("go-first");
    }

    Skirmish(String a, String b) {
        this(a, b, "");
    }

    TableBattle<?> battle() {
        return battle;
    }

    Skirmish load(int... dice) {
        Arrays.stream(dice).forEach(faces::add);
        return this;
    }

    /** The phase, with its side. It also checks that the loaded dice were all rolled. */
    String phase() {
        assertThat(faces).as("dice left over").isEmpty();
        return battle.decision().side().id() + ": " + battle.decision().title();
    }

    Manoeuvres manoeuvres() {
        return (Manoeuvres) battle.decision();
    }

    List<Stand> all(String name) {
        return Drills.pieces(battle, name);
    }

    Stand one(String name) {
        return Drills.piece(battle, name);
    }

    Order order(String verb, List<Stand> pieces) {
        return Order.of(
                battle.decision().verbs().stream()
                        .filter(each -> each.id().equals(verb))
                        .findFirst()
                        .orElseThrow(),
                pieces);
    }

    void choose(String verb) {
        battle.submit(battle.decision().offers().stream()
                .filter(offer -> offer.verb().id().equals(verb))
                .findFirst()
                .orElseThrow());
    }

    void done() {
        battle.submit(Order.DONE);
    }

    Order solve(List<Stand> pieces, Wish wish) {
        return manoeuvres().solve(pieces, wish).order();
    }

    void charge(String who, Stand target) {
        Order order = solve(all(who), Wish.at(target));
        assertThat(order.aim()).isEqualTo(Aim.ATTACK);
        battle.submit(order);
    }

    /** Why the named troops cannot take these legs, or null. */
    String refusal(String who, Leg... legs) {
        return battle.check(order("move", all(who)).along(List.of(legs)));
    }

    static int inches(double inches) {
        return (int) (inches * 25_400);
    }

    /** How far north of the south edge its front is, to a tenth of an inch. */
    double north(Stand piece) {
        return Math.rint(10 * (battle.table().box(piece).front().y() / 25_400.0 + 24)) / 10;
    }

    boolean has(Stand piece) {
        return battle.table().has(piece);
    }

    String detail(Stand piece, String label) {
        return battle.appearance().look(piece).details().stream()
                .filter(detail -> detail.label().equals(label))
                .findFirst()
                .orElseThrow()
                .value();
    }
}
