package acies.bots.search;

import acies.bots.script.Brief;
import acies.bots.script.Stance;
import acies.engine.state.Side;
import acies.table.game.TableBattle;
import acies.table.game.Tactics;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.ground.Feature;
import acies.table.troops.Groups;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Parts a side's free troops into commands, and thinks of what each might do this turn. */
final class Staff {
    private static final int TARGETS = 3;
    private static final int LONGEST_MARCH = 6;
    /** In turns from action. */
    private static final double CLOSE = 1.2;

    private static final double LEAST_CONCERN = 0.15;

    private final TableBattle<?> view;
    private final Table<?> table;
    private final Tactics tactics;
    private final Side side;
    private final List<Stand> free;

    Staff(TableBattle<?> view, Side side) {
        this.view = view;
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

    /** Roughly how many turns it is before the main bodies can strike at each other. */
    int march() {
        List<Stand> heavy =
                free.stream().filter(piece -> !piece.role().isLight()).toList();
        return (int) turnsFromAction(heavy.isEmpty() ? free : heavy);
    }

    /** The handicap is a gain that a passive brief must show, for the whole army, before it counts as any. */
    List<Command> commands(double handicap) {
        double each = handicap / table.troops(side).size();
        List<Command> commands = new ArrayList<>();

        for (List<Stand> body : bodies()) {
            commands.add(new Command(body, concern(body), briefs(body), each * body.size()));
        }
        return commands;
    }

    /** A line keeps together on the march, and is handled unit by unit once it is close. Pure shooters always are. */
    private List<List<Stand>> bodies() {
        List<List<Stand>> bodies = new ArrayList<>();
        for (List<Stand> line : Groups.connected(
                free,
                (one, other) -> one.role() == other.role()
                        && (Groups.isAligned(table, one, other)
                                || (isOneUnit(one, other) && tactics.reach(one) == 0)))) {
            bodies.addAll(turnsFromAction(line) < CLOSE ? Groups.connected(line, Staff::isOneUnit) : List.of(line));
        }
        return bodies;
    }

    private static boolean isOneUnit(Stand one, Stand other) {
        return one.badge().unit() == other.badge().unit();
    }

    private List<Brief> briefs(List<Stand> body) {
        Stand lead = body.get(0);
        Box bounds = table.bounds(body);
        List<Brief> briefs = new ArrayList<>();
        Set<Integer> units = new HashSet<>();
        table.troops(side.enemy(), enemy -> tactics.wear(enemy) < 1).stream()
                .sorted(Comparator.comparingDouble(enemy -> bounds.front().distanceTo(table.centre(enemy))))
                .filter(enemy -> units.add(enemy.badge().unit()))
                .limit(tactics.reach(lead) > 0 ? TARGETS : 1)
                .forEach(enemy -> briefs.add(Brief.goFor(enemy)));
        Stream.of(Stance.GUARD, Stance.WITHDRAW).map(Brief::of).forEach(briefs::add);
        if (tactics.reach(lead) > 0) {
            Stream.of(Stance.STAND_OFF, Stance.RUSH, lead.role().isMounted() ? Stance.ENVELOP : Stance.ADVANCE)
                    .map(Brief::of)
                    .forEach(briefs::add);
        }
        if (table.ground().features().stream().anyMatch(feature -> isGoodGround(feature, lead, bounds))) {
            briefs.add(Brief.of(Stance.GROUND));
        }
        for (int degrees : tactics.reach(lead) > 0 ? List.of(0, 45, -45) : List.of(0, 45, -45, 90, -90)) {
            briefs.add(Brief.shift(
                    bounds.centre().step(bounds.facing() + degrees * Facing.DEGREE, tactics.pace(lead), 0)));
        }
        return briefs;
    }

    private boolean isGoodGround(Feature feature, Stand lead, Box bounds) {
        return (feature.kind().height() > 0 || (feature.kind().cover() && tactics.range(lead) > 0))
                && bounds.centre().distanceTo(feature.outline().centre()) < 2.0 * tactics.pace(lead);
    }

    /** By piece, how much its fate is put down to a body: wholly for those near, and less with distance. */
    private double[] concern(List<Stand> body) {
        Stand lead = body.get(0);
        Box bounds = table.bounds(body);
        double radius = 1 + Math.max(tactics.reach(lead), tactics.range(lead) + tactics.pace(lead) / 2.0);
        double[] concern = new double[view.pieces().size()];
        for (Stand piece : view.pieces()) {
            double far =
                    bounds.distanceTo(table.box(piece)) / (radius + (piece.isEnemyOf(lead) ? tactics.pace(piece) : 0));
            concern[piece.index()] = LEAST_CONCERN + (1 - LEAST_CONCERN) / (1 + far * far * far * far);
        }
        return concern;
    }

    private double turnsFromAction(List<Stand> troops) {
        double least = LONGEST_MARCH;
        for (Stand piece : troops) {
            Stand enemy =
                    table.nearest(piece, side.enemy(), other -> !other.role().isLight());
            if (enemy != null) {
                least = Math.min(
                        least, table.distance(piece, enemy) / (1.0 + tactics.pace(piece) + tactics.pace(enemy)));
            }
        }
        return least;
    }
}
