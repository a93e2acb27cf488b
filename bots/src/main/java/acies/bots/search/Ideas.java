package acies.bots.search;

import acies.bots.script.Brief;
import acies.bots.script.Stance;
import acies.engine.state.Side;
import acies.table.game.TableBattle;
import acies.table.game.Tactics;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.troops.Groups;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What is worth trying in a position: for the army and its arms and wings, and then for each body of troops. */
final class Ideas {
    private final Table<?> table;
    private final Tactics tactics;
    private final Side side;
    private final List<Stand> free;

    Ideas(TableBattle<?> view, Side side) {
        this.table = view.table();
        this.tactics = view.tactics();
        this.side = side;
        this.free = List.copyOf(table.troops(
                side,
                piece -> tactics.condition(piece) == Tactics.Condition.READY
                        || tactics.condition(piece) == Tactics.Condition.WORN));
    }

    /** The troops that can take orders. */
    List<Stand> free() {
        return free;
    }

    /** The likeliest first. */
    List<Idea> broad() {
        List<Idea> ideas = new ArrayList<>();
        if (free.isEmpty()) {
            return ideas;
        }
        Box army = Box.around(table.boxes(free), Facing.opposite(table.home(side)));
        add(ideas, piece -> true, Stance.STAND_OFF, Stance.GUARD, Stance.RUSH, Stance.ADVANCE);
        add(ideas, piece -> !piece.role().isLight() && !piece.role().isMounted(), Stance.GUARD, Stance.STAND_OFF);
        add(ideas, piece -> piece.role().isMounted(), Stance.ENVELOP, Stance.GUARD, Stance.RUSH);
        add(ideas, piece -> tactics.condition(piece) == Tactics.Condition.WORN, Stance.WITHDRAW);
        List<Stand> shooters =
                free.stream().filter(piece -> tactics.range(piece) > 0).toList();
        for (Stand target : shooters.isEmpty() ? List.<Stand>of() : weakest()) {
            ideas.add(new Idea(shooters, Brief.goFor(target)));
        }
        add(ideas, piece -> piece.role().isLight(), Stance.GUARD);
        add(ideas, piece -> army.aside(table.centre(piece)) < -army.halfWidth() / 4.0, Stance.GUARD);
        add(ideas, piece -> army.aside(table.centre(piece)) > army.halfWidth() / 4.0, Stance.GUARD);
        add(ideas, piece -> army.ahead(table.centre(piece)) < -army.halfDepth() / 3.0, Stance.GUARD);
        add(ideas, piece -> true, Stance.GROUND, Stance.WITHDRAW);
        return ideas.stream().distinct().toList();
    }

    private void add(List<Idea> ideas, Predicate<Stand> chosen, Stance... stances) {
        List<Stand> pieces = free.stream().filter(chosen).toList();
        for (Stance stance : pieces.isEmpty() ? new Stance[0] : stances) {
            ideas.add(new Idea(pieces, Brief.of(stance)));
        }
    }

    /** The enemies most worth gathering fire on. */
    private List<Stand> weakest() {
        return enemies(Comparator.comparingDouble(enemy -> -tactics.weight(enemy) * (0.3 + tactics.wear(enemy))), 2);
    }

    /** One piece of each of the first few enemy units in some order. */
    private List<Stand> enemies(Comparator<Stand> order, int most) {
        Set<Integer> units = new HashSet<>();
        return table.troops(side.enemy(), enemy -> tactics.wear(enemy) < 1).stream()
                .sorted(order)
                .filter(enemy -> units.add(enemy.badge().unit()))
                .limit(most)
                .map(Stand.class::cast)
                .toList();
    }

    /** What one body of troops might do this turn. */
    List<Brief> briefs(List<Stand> body) {
        Stand lead = body.get(0);
        Box bounds = table.bounds(body);
        List<Brief> briefs = new ArrayList<>();
        enemies(Comparator.comparingDouble(enemy -> bounds.front().distanceTo(table.centre(enemy))), 3)
                .forEach(enemy -> briefs.add(Brief.goFor(enemy)));
        Stream.of(Stance.GUARD, Stance.WITHDRAW).map(Brief::of).forEach(briefs::add);
        if (tactics.reach(lead) > 0) {
            Stream.of(Stance.STAND_OFF, Stance.RUSH, lead.role().isMounted() ? Stance.ENVELOP : Stance.ADVANCE)
                    .map(Brief::of)
                    .forEach(briefs::add);
        }
        for (int degrees : tactics.reach(lead) > 0 ? List.of(0, 45, -45) : List.of(0, 45, -45, 90, -90)) {
            briefs.add(Brief.shift(
                    bounds.centre().step(bounds.facing() + degrees * Facing.DEGREE, tactics.pace(lead), 0)));
        }
        return briefs;
    }

    /** By piece, how much its fate is put down to a body: wholly for its own, and less with distance for the rest. */
    double[] concern(List<Stand> body, List<? extends Stand> pieces) {
        Stand lead = body.get(0);
        Box bounds = table.bounds(body);
        double[] concern = new double[pieces.size()];
        for (Stand piece : pieces) {
            double radius =
                    K.RADIUS * (1 + Math.max(tactics.reach(lead), tactics.range(lead) + tactics.pace(lead) / 2.0));
            double far =
                    bounds.distanceTo(table.box(piece)) / (radius + (piece.isEnemyOf(lead) ? tactics.pace(piece) : 0));
            concern[piece.index()] = K.FLOOR + (1 - K.FLOOR) / (1 + far * far * far * far);
        }
        return concern;
    }

    /** Troops that will move together: those of one kind that are joined, and shooters of one unit even when apart. */
    List<List<Stand>> bodies() {
        return Groups.connected(
                free,
                (one, other) -> one.role() == other.role()
                        && (Groups.isAligned(table, one, other)
                                || (one.badge().unit() == other.badge().unit() && tactics.reach(one) == 0)));
    }

    /** Roughly how many turns it is before these troops and some enemy can strike at each other. */
    double turnsFromAction(List<Stand> troops) {
        double least = Double.POSITIVE_INFINITY;
        for (Stand piece : troops) {
            Stand enemy =
                    table.nearest(piece, side.enemy(), other -> !other.role().isLight());
            if (enemy != null) {
                least = Math.min(
                        least, table.distance(piece, enemy) / (1.0 + tactics.pace(piece) + tactics.pace(enemy)));
            }
        }
        return Math.min(least, 6);
    }
}
