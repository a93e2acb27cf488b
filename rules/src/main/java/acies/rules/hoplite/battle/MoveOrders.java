package acies.rules.hoplite.battle;

import acies.engine.play.Aim;
import acies.engine.play.Leg;
import acies.engine.play.Order;
import acies.engine.play.Verb;
import acies.engine.state.Side;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.geometry.Point;
import acies.table.ground.Shapes;
import acies.table.move.Move;
import acies.table.move.Overlay;
import acies.table.move.Solution;
import acies.table.move.Wish;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The side moves, manoeuvres and re-forms its units, and moves its general. */
final class MoveOrders extends Orders {
    private static final Verb MOVE = new Verb("move", "Move {piece}", Aim.MOVE);
    private static final Verb ADVANCE_ALL = new Verb("advance-all", "Advance the whole line", Aim.MOVE);
    private static final Verb REFORM = new Verb("re-form", "Re-form (takes the whole turn)", Aim.RALLY);
    private static final Verb JOIN = new Verb("join", "Join {target}", Aim.JOIN);
    private static final List<Verb> VERBS = List.of(
            Verb.DONE, MOVE, ADVANCE_ALL, REFORM, JOIN, Formations.TURN, Formations.FRONTAGE, Formations.CHANGE_ORDER);

    MoveOrders(HopliteBattle battle, Side side) {
        super(battle, side);
    }

    @Override
    public String title() {
        return "Moves";
    }

    @Override
    public String text() {
        return battle.generals.drives(side())
                ? "Drag units toward the enemy. Your maniacal general spends whatever move they have left on closing in."
                : "Drag units to move them. A wheel or a change of formation uses up part of the move, and more for ill-drilled troops.";
    }

    @Override
    public List<Verb> verbs() {
        return VERBS;
    }

    @Override
    public String label(Order order) {
        if (order.aim() == Aim.FORMATION) {
            return battle.formations.label(table.own(order.piece()), order);
        }
        return order.is(Verb.DONE) ? "End moves" : order.label();
    }

    @Override
    public List<Order> offersForAll() {
        return check(Order.of(ADVANCE_ALL)) == null ? List.of(Order.of(ADVANCE_ALL)) : List.of();
    }

    @Override
    @Nullable
    String whyNot(Unit unit) {
        if (!unit.isLeader()) {
            return battle.moves.whyStill(unit);
        }
        if (battle.generals.character(side()).isHeroic()) {
            return "A heroic general stays with a front-line unit.";
        }
        return state.is(Slots.ORDERED, unit) ? "He has had his move this turn." : null;
    }

    @Override
    public @Nullable String check(Order order) {
        if (!order.is(ADVANCE_ALL)) {
            return super.check(order);
        }
        if (!order.pieces().isEmpty()) {
            return "That order is for the whole army, and names no unit.";
        }
        return table.troops(side(), unit -> whyNot(unit) == null).isEmpty() ? "No unit is free to advance." : null;
    }

    @Override
    @Nullable
    String check(Unit unit, Order order) {
        if (order.is(MOVE)) {
            return checkMove(unit, order.legs());
        }
        if (order.is(JOIN) != unit.isLeader()) {
            return unit.isLeader() ? "A general can only move, or join a unit." : "Only a general can join a unit.";
        }
        if (order.is(JOIN)) {
            return checkJoin(unit, target(order));
        }
        if (battle.generals.drives(side())) {
            return "Their maniacal general allows nothing but closing with the enemy.";
        }
        if (!order.is(REFORM)) {
            return battle.formations.check(unit, order);
        }
        if (!units.isDisorganised(unit)) {
            return "They are not disorganised.";
        }
        return state.get(Slots.SPENT, unit) > 0 ? "Re-forming takes the whole turn." : null;
    }

    private @Nullable String checkMove(Unit unit, List<Leg> legs) {
        Move move = new Move(table, List.of(unit), battle.marches.pace(unit));
        String refusal = move.check(legs);
        if (refusal != null) {
            return refusal;
        }
        if (move.legs().isEmpty()) {
            return "A move needs a path.";
        }
        return battle.moves.whyNotBack(unit, move.march());
    }

    private @Nullable String checkJoin(Unit general, @Nullable Unit unit) {
        if (unit == null || unit.isLeader() || unit.isEnemyOf(general) || unit.equals(table.host(general))) {
            return "A general joins a unit of his own army that he is not already with.";
        }
        if (!battle.generals.character(side()).fights() && contacts.isEngaged(unit)) {
            return "This general never fights, so he will not join a unit in combat.";
        }
        Point from = table.centre(general);
        int reach = battle.marches.affordable(
                general, from.bearingTo(table.box(unit).nearestTo(from)), battle.generals.pace(general));
        return table.isWithin(general, unit, reach) ? null : unit.name() + " are beyond his move.";
    }

    @Override
    Solution solve(Unit unit, Wish wish) {
        Order join = Order.of(JOIN, unit).at(unit.isLeader() ? meant(wish, side()) : null);
        if (unit.isLeader() && check(unit, join) == null) {
            return Solution.of(join);
        }
        Move move = battle.marches.toward(unit, battle.marches.pace(unit), wish);
        String refusal = battle.moves.whyNotBack(unit, move.march());
        return refusal != null ? Solution.refused(refusal) : Solution.of(Order.of(MOVE, unit), move);
    }

    @Override
    List<Order> candidates(Unit unit) {
        List<Order> orders = new ArrayList<>();
        if (unit.isLeader()) {
            table.within(unit, battle.generals.pace(unit), side())
                    .forEach(friend -> orders.add(Order.of(JOIN, unit).at(friend)));
        } else {
            orders.add(Order.of(REFORM, unit));
            orders.addAll(battle.formations.candidates(unit));
        }
        return orders;
    }

    @Override
    List<Overlay> overlays(Unit unit) {
        Box box = table.box(unit);
        int left = Math.max(Box.MM, battle.marches.pace(unit).allowance());
        if (unit.isLeader()) {
            return List.of(
                    new Overlay(Overlay.Kind.REACH, Shapes.around(box, left)),
                    new Overlay(Overlay.Kind.COMMAND, Shapes.around(box, measures.nearGeneral)));
        }
        Overlay reach = new Overlay(Overlay.Kind.REACH, Shapes.arc(box, left, Facing.DEGREE));
        return unit.card.weapon().range() == 0 ? List.of(reach) : List.of(reach, battle.aiming.overlay(unit));
    }

    @Override
    public List<Box> ghosts(Order order) {
        if (order.aim() == Aim.FORMATION) {
            return List.of(
                    battle.formations.shape(table.own(order.piece()), order).box());
        }
        if (order.is(JOIN)) {
            Box host = table.box(aimedAt(order));
            return List.of(table.box(order.piece()).movedTo(host.point(-host.halfDepth(), 0), host.facing()));
        }
        return super.ghosts(order);
    }

    @Override
    public void apply(Order order) {
        if (order.is(Verb.DONE)) {
            battle.moves.end(side());
        } else if (order.is(ADVANCE_ALL)) {
            battle.moves.advanceAll(side());
        } else {
            apply(table.own(order.piece()), order);
        }
    }

    private void apply(Unit unit, Order order) {
        if (order.is(MOVE)) {
            battle.moves.move(unit, order.legs());
        } else if (order.is(JOIN)) {
            battle.marches.finish(unit);
            battle.generals.join(unit, aimedAt(order));
        } else if (order.is(REFORM)) {
            battle.marches.finish(unit);
            battle.losses.reform(unit);
        } else {
            battle.formations.apply(unit, order);
        }
    }
}
