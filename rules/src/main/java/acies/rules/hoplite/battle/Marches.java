package acies.rules.hoplite.battle;

import acies.engine.play.Event;
import acies.engine.play.Leg;
import acies.engine.state.Side;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.geometry.Point;
import acies.table.move.March;
import acies.table.move.Move;
import acies.table.move.Route;
import acies.table.move.Wish;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Moving troops forward, by order or because they must. */
final class Marches extends Chapter {
    private static final Event.Kind MOVES = new Event.Kind("moves", "{piece} move {distance}.");
    private static final Event.Kind MANOEUVRES = new Event.Kind("manoeuvres", "{piece} change direction.");
    private static final Event.Kind RIDES = new Event.Kind("general-moves", "{piece} moves {distance}.");
    private static final Event.Kind CHARGES = new Event.Kind("charges", "{piece} charge into {other}.");

    Marches(HopliteBattle battle) {
        super(battle);
    }

    /** What is left of an ordinary move. */
    Pace pace(Unit unit) {
        int whole =
                unit.isLeader() ? battle.generals.pace(unit) : units.type(unit).move();
        return pace(unit, whole, measures.standOff);
    }

    /** What is left of a charge move. */
    Pace chargePace(Unit unit, int clearance) {
        return pace(unit, units.type(unit).charge(), clearance);
    }

    private Pace pace(Unit unit, int whole, int clearance) {
        return new Pace(units, measures, unit, whole, state.get(Slots.SPENT, unit), clearance);
    }

    Move toward(Unit unit, Pace pace, Wish wish) {
        return new Route(table, List.of(unit), pace).toward(wish);
    }

    /** The charge that would bring it into contact, or null. */
    @Nullable
    Move meeting(Unit unit, Unit target) {
        return new Route(table, List.of(unit), chargePace(unit, 0))
                .meeting(target, unit.card.type().base());
    }

    /** As much of a straight way on a bearing as a distance pays for, rough ground counted. */
    int affordable(Unit unit, int bearing, int distance) {
        Point from = table.centre(unit);
        Pace pace = pace(unit);
        return (int) (distance
                * table.ground()
                        .going(from, from.step(bearing, distance, 0), terrain -> pace.drag(unit, terrain))
                        .reach(1));
    }

    /** Makes a move that stops short of the enemy. False if it had no legs. */
    boolean make(Unit unit, March march) {
        if (march.legs().isEmpty()) {
            return false;
        }
        int distance = commit(unit, march);
        if (unit.isLeader()) {
            battle.tell(RIDES, unit, null, distance);
        } else {
            battle.tell(distance == 0 ? MANOEUVRES : MOVES, unit, null, distance);
        }
        return true;
    }

    /** Charges home if it can, and otherwise goes as far toward the target as a charge move takes it. */
    boolean rush(Unit unit, Unit target) {
        Move meeting = meeting(unit, target);
        if (meeting != null) {
            commit(unit, meeting.march());
            battle.tell(CHARGES, unit, target, 0);
        } else {
            make(unit, approach(unit, chargePace(unit, measures.standOff), target));
        }
        finish(unit);
        return meeting != null;
    }

    /** Uses what is left of its move to get nearer the enemy. False if it could not move. */
    boolean closeIn(Unit unit) {
        Unit enemy = objective(unit);
        boolean moved = enemy != null && make(unit, approach(unit, pace(unit), enemy));
        finish(unit);
        return moved;
    }

    /** Straight on if the enemy lies ahead, so that a line that is carried forward stays a line. */
    private March approach(Unit unit, Pace pace, Unit enemy) {
        Box box = table.box(unit);
        return toward(
                        unit,
                        pace,
                        box.hasAhead(table.box(enemy)) ? Wish.to(box.point(pace.allowance(), 0)) : Wish.at(enemy))
                .march();
    }

    /** The enemy that it advances on when it must: one straight ahead, unless another is a move nearer. Routers do not count. */
    @Nullable
    Unit objective(Unit unit) {
        Side enemies = unit.side().enemy();
        Box box = table.box(unit);
        Unit nearest = table.nearest(unit, enemies, enemy -> !units.routs(enemy));
        Unit ahead = table.nearest(unit, enemies, enemy -> !units.routs(enemy) && box.hasAhead(table.box(enemy)));
        if (nearest == null || ahead == null) {
            return nearest;
        }
        return table.distance(unit, ahead)
                        <= table.distance(unit, nearest) + units.type(unit).move()
                ? ahead
                : nearest;
    }

    /** It moves no more this turn. */
    void finish(Unit unit) {
        state.set(Slots.SPENT, unit, Measures.WHOLE_TURN);
        state.set(Slots.ORDERED, unit, true);
    }

    private int commit(Unit unit, March march) {
        int distance = 0;
        for (Leg leg : march.legs()) {
            distance += leg.length();
        }
        int facing = table.facing(unit);
        march.commit();
        state.add(Slots.MOVED, unit, distance);
        Unit rider = table.leaderWith(unit);
        if (rider != null && distance > 0) {
            finish(rider);
        }
        units.stamp(Slots.BUSY_AT, unit);
        if (distance > 0 && Math.abs(Facing.between(facing, march.facing())) <= Facing.QUARTER) {
            units.stamp(Slots.ADVANCED_AT, unit);
        }
        return distance;
    }
}
