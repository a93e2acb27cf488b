package acies.bots.search;

import acies.bots.script.Stance;
import acies.engine.dice.Dice;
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
import java.util.List;
import java.util.function.Predicate;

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
        add(
                ideas,
                piece -> true,
                Stance.USUAL,
                Stance.STAND_OFF,
                Stance.GUARD,
                Stance.RUSH,
                Stance.ADVANCE,
                Stance.GANG_UP);
        add(ideas, piece -> !piece.role().isLight() && !piece.role().isMounted(), Stance.GUARD, Stance.STAND_OFF);
        add(ideas, piece -> piece.role().isMounted(), Stance.ENVELOP, Stance.GUARD, Stance.RUSH);
        add(ideas, piece -> tactics.condition(piece) == Tactics.Condition.WORN, Stance.WITHDRAW);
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
            ideas.add(new Idea(pieces, stance));
        }
    }

    /** Shuffled, with a lean toward the bodies that are nearest to fighting. */
    List<Idea> narrow(Dice dice) {
        record Ranked(Idea idea, double rank) {}
        List<Ranked> ranked = new ArrayList<>();
        for (List<Stand> body : bodies(table, tactics, free)) {
            double turns = turnsFromAction(body);
            for (Stance stance : Stance.values()) {
                if (stance != Stance.USUAL) {
                    ranked.add(new Ranked(new Idea(body, stance), turns + dice.roll(100) / 25.0));
                }
            }
        }
        return ranked.stream()
                .sorted(Comparator.comparingDouble(Ranked::rank))
                .map(Ranked::idea)
                .toList();
    }

    /** Troops that will move together: those of one kind that are joined, and shooters of one unit even when apart. */
    static List<List<Stand>> bodies(Table<?> table, Tactics tactics, List<Stand> troops) {
        return Groups.connected(
                troops,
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
