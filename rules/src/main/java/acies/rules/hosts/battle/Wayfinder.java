package acies.rules.hosts.battle;

import acies.engine.play.Leg;
import acies.engine.play.Order;
import acies.table.geometry.Box;
import acies.table.ground.Shapes;
import acies.table.move.March;
import acies.table.move.Move;
import acies.table.move.Overlay;
import acies.table.move.Route;
import acies.table.move.Solution;
import acies.table.move.Wish;
import acies.table.troops.Role;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns what a player wants of a selection into orders for the movement phase. */
final class Wayfinder {
    private final MovementPhase phase;
    private final Battlefield field;
    private final Table<Company> table;
    private final List<Company> pieces;
    private final @Nullable String refusal;

    /** A general who is picked along with companies stays, or rides with his own. */
    Wayfinder(MovementPhase phase, List<? extends Stand> selection) {
        this.phase = phase;
        this.field = phase.field;
        this.table = phase.table;
        this.pieces = table.own(selection);
        if (pieces.size() > 1) {
            pieces.removeIf(Company::isLeader);
        }
        this.refusal = phase.checkMovers(pieces);
    }

    private boolean isGeneral() {
        return pieces.get(0).isLeader();
    }

    Solution solve(Wish wish) {
        if (refusal != null) {
            return Solution.refused(refusal);
        }
        Stand target = wish.target();
        if (target != null && isGeneral() && target.side() == phase.side()) {
            return phase.checked(Order.of(MovementPhase.JOIN, pieces).at(target));
        }
        Order charge = target == null ? null : strike(target);
        if (charge != null) {
            return Solution.of(charge);
        }
        Pace pace = Pace.moving(field, pieces);
        Move move = new Route(table, pieces, pace).toward(wish);
        Order order = Order.of(MovementPhase.MOVE, pieces);
        return move.legs().isEmpty() ? Solution.of(order, move) : keepingLines(order, move);
    }

    /** A legion in lines is not let drift into close order: that takes the order to close up. */
    private Solution keepingLines(Order order, Move move) {
        List<Leg> legs = new ArrayList<>(move.legs());
        Leg last = legs.remove(legs.size() - 1);
        int shortfall = last.isStraightAhead() && pieces.get(0).role() != Role.LIGHT && !isGeneral()
                ? crowding(move.march())
                : 0;
        if (shortfall == 0) {
            String touching = phase.checkApart(move.march());
            return touching == null ? Solution.of(order, move) : Solution.refused(touching);
        }
        if (last.amount() > shortfall + Box.TOUCH) {
            legs.add(Leg.ahead(last.amount() - shortfall));
        }
        return legs.isEmpty()
                ? Solution.refused("A legion in lines keeps its intervals, unless it is told to close up.")
                : phase.checked(order.along(legs));
    }

    /** By how much the march ends too close behind a line of its own legion. */
    private int crowding(March march) {
        Legions legions = new Legions(field);
        int interval = field.book().lines().interval();
        double space = interval;
        for (int i = 0; i < pieces.size(); i++) {
            Company company = pieces.get(i);
            Box end = march.boxes().get(i);
            for (Company other : company.hasLegion() ? table.near(end, interval, company.side()) : List.<Company>of()) {
                if (company.sharesLegion(other)
                        && other.type().isCloseOrderFoot()
                        && end.hasAhead(table.box(other))
                        && !pieces.contains(other)
                        && legions.isInLines(company)) {
                    space = Math.min(space, end.gapAlong(end.facing(), table.box(other)));
                }
            }
        }
        return space > interval - Box.TOUCH ? 0 : (int) (interval - space);
    }

    /** A charge that reaches the target, or null. */
    @Nullable
    Order strike(Stand target) {
        return refusal != null || isGeneral() || phase.checkTarget(target) != null ? null : charge(table.own(target));
    }

    private @Nullable Order charge(Company target) {
        Charge charge = new Charge(field, pieces, target);
        List<Leg> legs = charge.route();
        return legs == null || charge.bar() != null
                ? null
                : Order.of(MovementPhase.CHARGE, pieces).at(target).along(legs);
    }

    List<Order> offers() {
        List<Order> offers = new ArrayList<>();
        if (refusal != null) {
            return offers;
        }
        Box bounds = table.bounds(pieces);
        int reach = Pace.moving(field, pieces).allowance();
        List<Company> near = table.troops(
                isGeneral() ? phase.side() : phase.side().enemy(),
                other -> bounds.distanceTo(table.box(other)) <= reach);
        near.sort(Comparator.comparingDouble(other -> bounds.front().distanceTo(table.centre(other))));
        // One offer for each unit keeps the list short. Dragging can pick any company.
        Set<Integer> units = new HashSet<>();
        for (Company other : near) {
            if (!units.contains(other.badge().unit())) {
                Order order = isGeneral() ? Order.of(MovementPhase.JOIN, pieces).at(other) : charge(other);
                if (order != null) {
                    units.add(other.badge().unit());
                    offers.add(order);
                }
            }
        }
        Order closing = isGeneral() ? null : closingUp(reach);
        if (closing != null) {
            offers.add(closing);
        }
        return offers;
    }

    private @Nullable Order closingUp(int reach) {
        Move move = new Move(table, pieces, Pace.moving(field, pieces));
        move.go(Leg.ahead(reach));
        Stand before = move.stop().troops();
        if (before == null
                || before.side() != phase.side()
                || table.facing(before) != move.march().facing()) {
            return null;
        }
        return phase.checked(Order.of(MovementPhase.CLOSE_UP, pieces).along(move.legs()))
                .order();
    }

    List<Overlay> overlays() {
        List<Overlay> overlays = new ArrayList<>();
        if (pieces.isEmpty() || !pieces.stream().allMatch(table::has)) {
            return overlays;
        }
        Box bounds = table.bounds(pieces);
        Pace pace = Pace.moving(field, pieces);
        if (refusal == null && pace.allowance() > 0) {
            overlays.add(new Overlay(
                    Overlay.Kind.REACH,
                    pace.anyDirection()
                            ? Shapes.around(bounds, pace.allowance())
                            : Shapes.arc(bounds, pace.allowance(), 0)));
        }
        if (isGeneral()) {
            overlays.add(new Overlay(
                    Overlay.Kind.COMMAND, Shapes.around(bounds, field.book().commandRange())));
        }
        overlays.addAll(ShootingPhase.arcs(field, pieces));
        return overlays;
    }
}
