package acies.rules.simon.ancients.battle;

import acies.engine.play.Aim;
import acies.engine.play.Leg;
import acies.engine.play.Order;
import acies.engine.play.Roll;
import acies.engine.play.Verb;
import acies.engine.state.Side;
import acies.rules.simon.common.Targeting;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.geometry.Point;
import acies.table.ground.Shapes;
import acies.table.move.March;
import acies.table.move.Move;
import acies.table.move.Overlay;
import acies.table.move.Solution;
import acies.table.move.Wish;
import acies.table.troops.Stand;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Light troops are picked up and put in front of the enemy line, however far that is. */
final class Dash extends Targeting<Unit> {
    private static final Verb DASH = new Verb("dash", "Dash out at {target}", Aim.SHOOT);
    private static final Wording WORDING = new Wording(
            "Dash",
            "Light troops may dash out at any distance. Drag one on to its target, or send them all.",
            DASH,
            new Verb("dash-all", "Send out all light troops", Aim.SHOOT),
            "Send no more");

    /** A light unit is worth less as a target, since its loss does not help to break the army. */
    private static final double LIGHT_TARGET = 0.5;

    private final AncientBattle battle;

    Dash(AncientBattle battle, Side side) {
        super(battle.table(), side, WORDING);
        this.battle = battle;
    }

    @Override
    protected List<Unit> units(Side owner) {
        return table().troops(owner);
    }

    @Override
    protected @Nullable String unready(Unit unit) {
        if (!unit.isLight()) {
            return "Only light troops dash.";
        }
        if (battle.hasActed(unit)) {
            return "They have already dashed out.";
        }
        return battle.figures.isEngaged(unit) ? "They cannot dash out of a melee." : null;
    }

    @Override
    protected Solution aim(Unit unit, Unit target) {
        String refusal = battle.skirmish.refuseTarget(unit, target);
        if (refusal != null) {
            return Solution.refused(refusal);
        }
        List<Leg> legs = new Posts(battle, unit, target).find();
        return legs == null
                ? Solution.refused("There is no clear place in front of " + target.name() + ".")
                : Solution.of(Order.of(DASH, unit).at(target).along(legs));
    }

    /** A unit put down on open table takes the nearest target that it may fire at from there. */
    @Override
    protected Solution solveWithoutTarget(Unit unit, Wish wish) {
        Point point = wish.point();
        if (point == null) {
            return super.solveWithoutTarget(unit, wish);
        }
        List<Unit> targets = units(side().enemy());
        targets.sort(Comparator.comparingDouble(target -> point.distanceTo(table().centre(target))));
        String first = null;
        for (Unit target : targets) {
            List<Leg> legs = new Posts(battle, unit, target).legsTo(point, Facing.opposite(table().facing(target)));
            Order order = Order.of(DASH, unit).at(target).along(legs);
            String refusal = refuse(unit, target, order);
            if (refusal == null) {
                return Solution.of(order);
            }
            first = first == null ? refusal : first;
        }
        return Solution.refused(first == null ? "There is no enemy to dash at." : first);
    }

    @Override
    protected @Nullable String refuse(Unit unit, Unit target, Order order) {
        String refusal = Move.checkShape(order.legs());
        if (refusal == null) {
            refusal = battle.skirmish.refuseTarget(unit, target);
        }
        Posts posts = new Posts(battle, unit, target);
        return refusal == null ? posts.refuse(posts.end(order.legs())) : refusal;
    }

    @Override
    protected @Nullable Order best(Unit unit) {
        record Mark(Unit target, double worth) {}
        List<Mark> marks = new ArrayList<>();
        for (Unit target : units(side().enemy())) {
            marks.add(new Mark(target, worth(unit, target)));
        }
        marks.sort(Comparator.comparingDouble(mark -> -mark.worth()));
        for (Mark mark : marks) {
            Order order = aim(unit, mark.target()).order();
            if (order != null) {
                return order;
            }
        }
        return null;
    }

    /** Hits count for most on a unit with few stands and boxes left. Other things being equal, the nearest is taken. */
    private double worth(Unit unit, Unit target) {
        double hits = battle.procedures.fire().meanHits(battle.skirmish.survey(unit, target));
        double frailty = 1.0 / battle.sheets.boxesLeft(target) + 0.2 / battle.stands(target);
        double remoteness = table().centre(unit).distanceTo(table().centre(target))
                / table().ground().table().bound();
        return hits * frailty * (target.isLight() ? LIGHT_TARGET : 1) / (1 + remoteness / 4);
    }

    @Override
    protected Roll<?, ?> roll(Unit unit, Unit target) {
        return battle.skirmish.volley(unit, target);
    }

    @Override
    protected void perform(Unit unit, Unit target, Order order) {
        March.along(table(), List.of(unit), order.legs()).commit();
        battle.skirmish.sendOut(unit, target);
    }

    /** The ground in front of each target that the unit could be put on. */
    @Override
    public List<Overlay> overlays(List<? extends Stand> pieces) {
        List<Overlay> overlays = new ArrayList<>();
        for (Order offer : offersFor(pieces)) {
            int range = table().own(offer.piece()).type().weapon().range();
            Box target = table().box(Objects.requireNonNull(offer.target()));
            overlays.add(new Overlay(Overlay.Kind.RANGE, Shapes.arc(target, range, Facing.QUARTER / 2)));
        }
        return overlays;
    }
}
