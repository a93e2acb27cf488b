package acies.rules.simon.common;

import static org.assertj.core.api.Assertions.assertThat;

import acies.engine.play.Order;
import acies.engine.play.Verdict;
import acies.engine.state.Side;
import acies.rules.suite.Drills;
import acies.table.game.Look;
import acies.table.game.TableBattle;
import acies.table.move.Manoeuvres;
import acies.table.move.Solution;
import acies.table.move.Wish;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/** A small battle in which side a moves first, with dice that a test loads as it goes. */
public final class Sandbox {
    private final Deque<Integer> faces = new ArrayDeque<>();
    public final TableBattle<?> battle;

    /** The opening dice are those rolled before the sides dice for the first move. */
    public Sandbox(String scenario, Integer... opening) {
        faces.addAll(List.of(opening));
        faces.addAll(List.of(1, 2));
        battle = Drills.start(scenario, sides -> faces.remove());
        assertThat(faces).as("opening dice left over").isEmpty();
    }

    public Stand piece(String name) {
        return Drills.piece(battle, name);
    }

    public Manoeuvres decision() {
        return (Manoeuvres) battle.decision();
    }

    /** Gives an order, which must roll just these dice. */
    public void give(Order order, Integer... dice) {
        faces.addAll(List.of(dice));
        battle.submit(order);
        assertThat(faces).as("dice left over").isEmpty();
    }

    public void done(Integer... dice) {
        give(Order.DONE, dice);
    }

    /** Ends phases, which must roll no dice, until a side has this one. */
    public void skipTo(Side side, String title) {
        while (decision().side() != side || !decision().title().equals(title)) {
            done();
        }
    }

    /** Ends phases, which must roll no dice, until the battle is over. */
    public Verdict playOut() {
        while (!battle.isOver()) {
            done();
        }
        return battle.verdict();
    }

    /** Drags all the pieces of this name that are on the table. */
    public Solution drag(String name, Wish wish) {
        return decision().solve(present(name), wish);
    }

    public Solution aim(String name, String target) {
        return drag(name, Wish.at(present(target).get(0)));
    }

    public List<Stand> present(String name) {
        return Drills.pieces(battle, name).stream().filter(battle.table()::has).toList();
    }

    /** The situation of the first roll that an order leads to. */
    public Map<String, String> keys(Solution solution) {
        return decision().forecast(solution.order()).get(0).keys();
    }

    /** A point so many inches east and north of the middle of the pieces of this name. */
    public Wish by(String name, double east, double north) {
        return Wish.to(battle.table().bounds(present(name)).centre().step(0, inches(north), inches(east)));
    }

    public int inches(double inches) {
        return battle.scenario().scale().of(inches);
    }

    /** Inches from the south edge to the middle of a piece's front. */
    public double northing(String name) {
        Table<?> table = battle.table();
        return battle.scenario()
                .scale()
                .in(table.box(piece(name)).front().y() + table.ground().table().halfDepth());
    }

    public Look look(String name) {
        return battle.appearance().look(piece(name));
    }

    public int crossed(String name) {
        return look(name).sheet().crossed();
    }
}
