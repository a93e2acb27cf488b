package acies.rules.spqr.battle;

import acies.engine.play.Leg;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.geometry.Point;
import acies.table.move.Move;
import acies.table.move.Route;
import acies.table.move.Wish;
import acies.table.troops.Stand;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns a drag into a group's move, falling back on what its standing order allows when it cannot pay for more. */
final class Steering extends Chapter {
    /** A drag that ends no further behind than this many steps is a step back, and not a turn about. */
    private static final int STEPS_BACK = 2;

    private final Proposals proposals;
    private final List<Base> group;
    private final Box bounds;

    /** With no points for an order, only what is free need be tried. */
    private final boolean poor;

    private @Nullable List<Paces.Pace> paces;
    private String refusal = "";

    Steering(SpqrBattle battle, Proposals proposals, List<Base> group) {
        super(battle);
        this.proposals = proposals;
        this.group = group;
        this.bounds = table.bounds(group);
        this.poor = !battle.purses.affords(group, battle.purses.cost(group), Purses.Purpose.ATTACK);
    }

    boolean isFor(List<Base> other) {
        return group.equals(other);
    }

    /** The gap that a move keeps from the enemy unless it means to fight. */
    static int berth(Measures measures) {
        return measures.baseDepth / 2;
    }

    /** Why the last wish could not be met. */
    String refusal() {
        return refusal;
    }

    /** A legal move, or null. */
    @Nullable
    Proposal toward(Wish wish) {
        refusal = "They cannot move that way.";
        Stand target = wish.target();
        Wish course = target == null ? wish : Wish.to(approach(table.box(target)));
        Point point = course.point();
        if (point != null && isStepBack(point, course.facing())) {
            Paces.Pace pace = proposals.stepPace(group);
            Move move = new Move(table, group, pace);
            move.go(Leg.go((int) bounds.ahead(point), 0));
            return accept(move, pace);
        }

        if (poor && (point == null || status.order(group.get(0)) == Standing.HOLD)) {
            refusal = tooDear();
            return null;
        }
        paces = paces == null ? battle.paces.of(group) : paces;
        boolean wheels = point != null
                && Math.abs(bounds.aside(point)) > bounds.ahead(point) / 10
                && !paces.get(0).road();
        refusal = poor && wheels ? tooDear() : refusal;
        Proposal wished = poor && wheels ? null : plot(course, paces);
        Point free = wished != null || point == null ? null : freeCourse(point);
        if (free == null) {
            return wished;
        }
        String first = refusal;
        Proposal instead = plot(Wish.to(free), paces);
        refusal = first;
        return instead;
    }

    private String tooDear() {
        return Objects.requireNonNull(battle.purses.refusal(group, battle.purses.cost(group), Purses.Purpose.ATTACK));
    }

    private boolean keepsOff() {
        Standing order = status.order(group.get(0));
        return order == Standing.SKIRMISH
                || !group.get(0).type().attacks()
                || (order == Standing.HOLD && Proposals.isMissile(group));
    }

    /** Straight at an enemy that is ahead. Shooters stop within their range. */
    private Point approach(Box enemy) {
        if (!bounds.hasAhead(enemy)) {
            return enemy.centre();
        }
        int range = group.get(0).type().range - berth(measures);
        return bounds.point(
                keepsOff() ? Math.max(0, bounds.distanceTo(enemy) - range) : bounds.ahead(enemy.centre()), 0);
    }

    private boolean isStepBack(Point point, @Nullable Integer facing) {
        double behind = -bounds.ahead(point);
        boolean keepsFacing = facing == null
                ? behind <= STEPS_BACK * measures.skirmishStep
                : Math.abs(Facing.between(bounds.facing(), facing)) < Facing.QUARTER;
        return behind > Math.abs(bounds.aside(point)) && keepsFacing && proposals.mayStepBack(group);
    }

    /** The nearest point straight ahead that costs no order, or null. */
    private @Nullable Point freeCourse(Point point) {
        double ahead = bounds.ahead(point);
        Standing order = status.order(group.get(0));
        if (ahead <= 0 || order == Standing.HOLD) {
            return null;
        }
        if (order == Standing.ADVANCE) {
            return bounds.point(Math.max(ahead, battle.paces.move(group) * measures.advanceShare), 0);
        }
        return bounds.point(
                battle.shooting.hasInRange(group, bounds) ? Math.min(ahead, measures.skirmishStep) : ahead, 0);
    }

    /** Stops short of the enemy where that leads to a charge, and otherwise goes on into contact. */
    private @Nullable Proposal plot(Wish wish, List<Paces.Pace> paces) {
        for (Paces.Pace pace : paces) {
            Move move = new Route(table, group, pace.keeping(berth(measures))).toward(wish);
            if (!battle.paces.allows(pace, group, move)) {
                continue;
            }
            Stand blocker = move.stop().troops();
            if (blocker == null || !blocker.isEnemyOf(group.get(0)) || keepsOff()) {
                return accept(move, pace);
            }
            Proposal poised = accept(move, pace);
            if (poised != null && proposals.forcedCharge(poised, null) != null) {
                return poised;
            }
            Move closer = new Route(table, group, pace).toward(wish);
            if (battle.paces.allows(pace, group, closer)) {
                return accept(closer, pace);
            }
        }
        return null;
    }

    private @Nullable Proposal accept(Move move, Paces.Pace pace) {
        if (move.legs().isEmpty()) {
            refusal = move.stop().isShort() ? move.stop().reason() : refusal;
            return null;
        }
        Proposal proposal = proposals.of(group, move, pace);
        String reason = proposals.refusal(proposal);
        refusal = reason == null ? refusal : reason;
        return reason == null ? proposal : null;
    }
}
