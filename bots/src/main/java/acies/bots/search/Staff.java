package acies.bots.search;

import acies.bots.script.Brief;
import acies.bots.script.Stance;
import acies.engine.state.Side;
import acies.table.game.TableBattle;
import acies.table.game.Tactics;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.troops.Groups;
import acies.table.troops.Role;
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
    /** Until they are close, heavy foot take one brief for the whole line, which keeps it a line. */
    private static final List<Brief> LINE_BRIEFS = Stream.of(
                    Stance.GUARD, Stance.STAND_OFF, Stance.ADVANCE, Stance.MARCH)
            .map(Brief::of)
            .toList();

    private static final List<Integer> BACK_OR_ASIDE = List.of(90, -90, 135, -135, 180);

    private final TableBattle<?> view;
    private final Table<?> table;
    private final Tactics tactics;
    private final Side side;
    /** The troops that can take orders. */
    private final List<Stand> free;

    Staff(TableBattle<?> view, Side side) {
        this.view = view;
        this.table = view.table();
        this.tactics = view.tactics();
        this.side = side;
        this.free =
                List.copyOf(table.troops(side, piece -> tactics.condition(piece).isFree()));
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
        List<Stand> marching = new ArrayList<>();
        for (List<Stand> body : bodies()) {
            if (body.get(0).role() == Role.LINE && !isClose(body)) {
                marching.addAll(body);
            } else {
                commands.add(new Command(body, new Concern(view, body), briefs(body), each * body.size()));
            }
        }
        for (List<Stand> line : lines(marching)) {
            commands.add(new Command(line, new Concern(view, line), LINE_BRIEFS, each * line.size()));
        }
        return commands;
    }

    /** For dressing the line, where each body may step back or aside. On the approach none does, so that the line stays one. */
    List<Command> dressings(double handicap) {
        double each = handicap / table.troops(side).size();
        List<Command> commands = new ArrayList<>();
        for (List<Stand> body : march() > 0 ? List.<List<Stand>>of() : bodies()) {
            List<Brief> steps = new ArrayList<>(shifts(body, 1, BACK_OR_ASIDE));
            steps.addAll(shifts(body, 0.5, BACK_OR_ASIDE));
            commands.add(new Command(body, new Concern(view, body), steps, each * body.size()));
        }
        return commands;
    }

    /** The front line, and any foot that stand behind it as a reserve. */
    private List<List<Stand>> lines(List<Stand> foot) {
        return Groups.connected(
                foot,
                (one, other) -> isOneUnit(one, other)
                        || Math.abs(table.centre(one).along(table.home(side), table.centre(other)))
                                < 1.5
                                        * Math.max(
                                                table.box(one).depth(),
                                                table.box(other).depth()));
    }

    /** The parts of each unit that will move together. Pure shooters do so even when apart. */
    private List<List<Stand>> bodies() {
        return Groups.connected(
                free,
                (one, other) ->
                        isOneUnit(one, other) && (tactics.reach(one) == 0 || Groups.isAligned(table, one, other)));
    }

    /** Whether these troops could strike at some enemy that would stand, or he at them. */
    private boolean isClose(List<Stand> body) {
        Box bounds = table.bounds(body);
        int reach = tactics.reach(body.get(0));
        // Foot that broke ranks for any horse within a charge of them would never be in line.
        double furthest = body.get(0).role() == Role.LINE ? 1.3 * reach : Double.POSITIVE_INFINITY;
        return !table.troops(
                        side.enemy(),
                        enemy -> !enemy.role().isLight()
                                && bounds.distanceTo(table.box(enemy))
                                        < Math.min(furthest, 1.15 * Math.max(reach, tactics.reach(enemy))))
                .isEmpty();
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
                .limit(TARGETS)
                .forEach(enemy -> briefs.add(Brief.goFor(enemy)));
        briefs.add(Brief.of(Stance.GUARD));
        boolean nimble = lead.role() != Role.LINE;
        if (tactics.wear(lead) > 0 || (nimble && isClose(body))) {
            briefs.add(Brief.of(Stance.WITHDRAW));
        }
        if (tactics.reach(lead) > 0) {
            Stream.of(
                            Stance.STAND_OFF,
                            Stance.MARCH,
                            Stance.RUSH,
                            lead.role().isMounted() ? Stance.ENVELOP : Stance.ADVANCE)
                    .map(Brief::of)
                    .forEach(briefs::add);
        }
        table.ground().features().stream()
                .filter(feature ->
                        feature.kind().height() > 0 || (feature.kind().cover() && tactics.range(lead) > 0))
                .map(feature -> feature.outline().centre())
                .filter(top -> bounds.centre().distanceTo(top) < 2.0 * tactics.pace(lead))
                .min(Comparator.comparingDouble(bounds.centre()::distanceTo))
                .ifPresent(top -> briefs.add(Brief.ground(top)));
        if (tactics.reach(lead) == 0) {
            briefs.addAll(shifts(body, 1, List.of(0, 45, -45, 90, -90)));
            briefs.addAll(shifts(body, 0.5, List.of(0, 60, -60, 120, -120)));
        } else if (nimble && isClose(body)) {
            briefs.addAll(shifts(body, 1, List.of(45, -45)));
        }
        return briefs;
    }

    /** A share of a move on each of some bearings, in degrees from the body's front. */
    private List<Brief> shifts(List<Stand> body, double share, List<Integer> bearings) {
        Box bounds = table.bounds(body);
        return bearings.stream()
                .map(degrees -> bounds.centre()
                        .step(bounds.facing() + degrees * Facing.DEGREE, share * tactics.pace(body.get(0)), 0))
                .map(Brief::shift)
                .toList();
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
