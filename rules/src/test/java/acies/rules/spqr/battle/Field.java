package acies.rules.spqr.battle;

import static org.assertj.core.api.Assertions.assertThat;

import acies.engine.play.Decision;
import acies.engine.play.Event;
import acies.engine.play.Leg;
import acies.engine.play.Order;
import acies.engine.play.Verb;
import acies.engine.state.Side;
import acies.rules.suite.Drills;
import acies.table.move.Manoeuvres;
import acies.table.move.Solution;
import acies.table.move.Wish;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/**
 * A small battle for one rule. Side a is to the south and faces north. Each side also has twelve bases far out of the way,
 * for tempo points and morale, and dice that a test does not give are sixes, so up to three bases more get nine points.
 */
final class Field {
    final SpqrBattle battle;
    final List<Event> events = new ArrayList<>();

    private final Deque<Integer> faces = new ArrayDeque<>();

    /** Units and leaders are the entries of a YAML list; the rest is more of the scenario. */
    Field(String a, String b, String leaders, String rest) {
        String yaml = """
                ruleset: spqr
                title: Test
                table: {width: 60, depth: 40}
                %s
                sides:
                  a:
                    leaders: [%s]
                    units: [%s, {name: South, type: pike, bases: 12, at: [55, 2], plan: hold}]
                  b:
                    plan: hold
                    units: [%s, {name: North, type: pike, bases: 12, at: [55, 38]}]
                """.formatted(rest, leaders, a, b);
        battle = (SpqrBattle) Drills.start(yaml, sides -> faces.isEmpty() ? 6 : faces.remove());
        battle.listen(events::add);
        battle.submit(Order.DONE);
        battle.submit(Order.DONE);
    }

    /** At side a's first decision after the bids, having won the tempo with a bid of 1. */
    static Field of(String a, String b) {
        return of(a, b, "");
    }

    static Field of(String a, String b, String rest) {
        return new Field(a, b, "", rest).bid(1, 0);
    }

    Field bid(int a, int b) {
        for (int bid : new int[] {a, b}) {
            battle.submit(battle.decision().amounts().get(0).order().with(bid));
        }
        return this;
    }

    Field dice(Integer... next) {
        faces.addAll(List.of(next));
        return this;
    }

    /** Passes or declines until a side has a decision with this title. */
    Field until(Side side, String title) {
        while (battle.decision().side() != side || !battle.decision().title().equals(title)) {
            pass();
        }
        return this;
    }

    Field pass() {
        Decision decision = battle.decision();
        if (decision instanceof Manoeuvres) {
            battle.submit(Order.DONE);
        } else if (decision.amounts().isEmpty()) {
            battle.submit(decision.offers().get(decision.offers().size() - 1));
        } else {
            battle.submit(decision.amounts().get(0).order());
        }
        return this;
    }

    Field moves() {
        return until(Side.A, "Move");
    }

    Field nextTurn() {
        return until(Side.A, "Bid for the tempo");
    }

    /** Takes the offer with this verb. */
    Field choose(String verb) {
        battle.submit(offer(battle.decision().offers(), verb));
        return this;
    }

    Field give(String name, String verb) {
        battle.submit(offer(manoeuvres().offersFor(unit(name)), verb));
        return this;
    }

    private static Order offer(List<Order> offers, String verb) {
        return offers.stream()
                .filter(offer -> offer.verb().id().equals(verb))
                .findFirst()
                .orElseThrow();
    }

    Manoeuvres manoeuvres() {
        return (Manoeuvres) battle.decision();
    }

    Verb verb(String id) {
        return battle.decision().verbs().stream()
                .filter(verb -> verb.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    /** A drag so many BW ahead and to the right. */
    Solution drag(String name, double ahead, double aside) {
        return manoeuvres()
                .solve(unit(name), Wish.to(battle.table().bounds(unit(name)).point(bw(ahead), bw(aside))));
    }

    Solution attack(String name, String enemy) {
        return manoeuvres().solve(unit(name), Wish.at(base(enemy)));
    }

    Field submit(Solution solution) {
        assertThat(solution.refusal()).isNull();
        battle.submit(solution.order());
        return this;
    }

    String refusal(String name, Leg... legs) {
        return battle.check(Order.of(verb("move"), unit(name)).along(List.of(legs)));
    }

    /** Why the rules bar a unit's charge, or nothing. */
    String bar(String name) {
        return battle.charges.prospect(unit(name)).bar();
    }

    List<Base> unit(String name) {
        return battle.table().own(Drills.pieces(battle, name));
    }

    Base base(String name) {
        return unit(name).get(0);
    }

    int bw(double widths) {
        return battle.scenario().scale().of(widths);
    }

    /** How far north the front of a unit's first base is, in BW, to two places. */
    double north(String name) {
        return north(base(name));
    }

    double north(Base base) {
        return Math.rint(100
                                * battle.scenario()
                                        .scale()
                                        .in(battle.table().box(base).front().y()))
                        / 100
                + 20;
    }

    int points(Side side) {
        return battle.state().get(Slots.POINTS, side);
    }

    Standing order(String name) {
        return battle.status.order(base(name));
    }

    int shaken(String name) {
        return battle.status.shaken(base(name));
    }

    int terrainShaken(String name) {
        return battle.status.terrainShaken(base(name));
    }

    Field shake(Base base, int levels) {
        battle.state().set(Slots.SHAKEN, base, levels);
        return this;
    }

    boolean isGone(String name) {
        return battle.table().isGone(base(name));
    }

    /** The keys of every roll of a procedure so far. */
    List<Map<String, String>> rolls(String procedure) {
        return events.stream()
                .filter(event -> event instanceof Event.Rolled rolled
                        && rolled.roll().procedure().id().equals(procedure))
                .map(event -> ((Event.Rolled) event).roll().keys())
                .toList();
    }
}
