package acies.table.move;

import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.geometry.Point;
import acies.table.geometry.Sweep;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What lies near enough to a move to matter. */
final class Obstacles {
    private final Table<?> table;
    private final Passage passage;
    private final int clearance;
    private final List<? extends Stand> troops;
    private final Box[] boxes;
    private final List<Box> banks;

    /** Gathers all that may lie in or near the ground that the move sweeps, the movers apart. */
    Obstacles(Table<?> table, List<? extends Stand> movers, Passage passage, Box swept) {
        this.table = table;
        this.passage = passage;
        this.clearance = passage.clearance();
        this.banks = table.ground().banksNear(swept.centre(), swept.bound());
        this.troops = table.near(swept, 2 * clearance, movers);
        this.boxes = table.boxArray(troops);
    }

    /** Troops that a box would overlap, or null. */
    @Nullable
    Stand under(Box box) {
        for (int i = 0; i < boxes.length; i++) {
            if (box.crowds(boxes[i])) {
                return troops.get(i);
            }
        }
        return null;
    }

    private boolean blocks(Stand mover, Stand other) {
        return mover.isLeader() ? mover.isEnemyOf(other) : !passage.passes(mover, other);
    }

    /** The first thing that stops a piece going along a unit vector, if it is sooner than {@code soonest}. */
    Stop slide(Stand mover, Box box, double east, double north, Stop soonest) {
        Stop stop =
                soonest.unless(table.ground().roomToEdge(box, east, north, soonest.distance()), Stop.Cause.EDGE, null);
        for (Box bank : banks) {
            stop = stop.unless(Sweep.room(box, east, north, bank, stop.distance()), Stop.Cause.TERRAIN, null);
        }
        for (int i = 0; i < boxes.length; i++) {
            Box other = boxes[i];
            if (!isOnTheWay(box, east, north, other) || !blocks(mover, troops.get(i))) {
                continue;
            }
            double room = Sweep.room(box, east, north, other, stop.distance());
            if (clearance > 0 && mover.isEnemyOf(troops.get(i))) {
                room = Math.min(room, Sweep.room(box, east, north, other.grown(clearance), stop.distance()));
            }
            stop = stop.unless(room, Stop.Cause.TROOPS, troops.get(i));
        }
        return stop;
    }

    /** Most of what is near a move lies beside its lane, and is told so more quickly than by a sweep. */
    private boolean isOnTheWay(Box box, double east, double north, Box other) {
        double aside = ((double) other.x() - box.x()) * north - ((double) other.y() - box.y()) * east;
        return Math.abs(aside)
                < box.extent(north, -east) + other.extent(north, -east) + 2.0 * clearance - Sweep.SLACK / 2.0;
    }

    /** How much of a turn about a pivot is free, as a stop whose distance is the angle's size. */
    Stop turn(Stand mover, Box box, Point pivot, int sign, Stop soonest) {
        double travel = Facing.arc((int) soonest.distance(), pivot.distanceTo(box.centre()) + box.bound());
        double radius = box.furthestFrom(pivot);
        Stop stop = soonest;
        if (table.ground().margin(box) < travel) {
            for (Box edge : table.ground().edges()) {
                stop = stop.unless(free(box, pivot, sign, stop, edge), Stop.Cause.EDGE, null);
            }
        }
        for (Box bank : banks) {
            stop = stop.unless(free(box, pivot, sign, stop, bank), Stop.Cause.TERRAIN, null);
        }
        for (int i = 0; i < boxes.length; i++) {
            Box other = boxes[i];
            double gap = other.distanceTo(pivot) < radius + 2.0 * clearance ? box.gap(other) : Double.POSITIVE_INFINITY;
            if (gap < travel + clearance && blocks(mover, troops.get(i))) {
                boolean wary = clearance > 0 && mover.isEnemyOf(troops.get(i)) && gap >= clearance - Box.TOUCH;
                stop = stop.unless(
                        free(box, pivot, sign, stop, wary ? other.grown(clearance) : other),
                        Stop.Cause.TROOPS,
                        troops.get(i));
            }
        }
        return stop;
    }

    private static int free(Box box, Point pivot, int sign, Stop soonest, Box obstacle) {
        return Math.abs(Sweep.turn(box, pivot, sign * (int) soonest.distance(), obstacle));
    }
}
