package acies.rules.simon.ancients.battle;

import acies.engine.play.Leg;
import acies.rules.simon.common.Vacancy;
import acies.table.geometry.Aspect;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.geometry.Point;
import acies.table.move.March;
import acies.table.troops.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The places that a light unit may dash to, to fire at one target. */
final class Posts {
    /** The shares of the range at which places are tried, from the safest. */
    private static final double[] RANGES = {0.95, 0.7, 0.45, 0.2};
    /** The offsets tried to each side, in halves of the unit's frontage. */
    private static final int[] OFFSETS = {0, 1, -1, 2, -2};

    private final Table<Unit> table;
    private final Unit unit;
    private final Unit target;
    private final Box aim;
    private final int range;

    Posts(AncientBattle battle, Unit unit, Unit target) {

        this.table = battle.table();
        this.unit = unit;
        this.target = target;
        this.aim = table.box(target);
        this.range = unit.type().weapon().range();
    }

    /** The legs to a legal place square before the target, as far off as may be; or null. */
    @Nullable
    List<Leg> find() {
        Box box = table.box(unit);
        for (double share : RANGES) {
            for (int offset : OFFSETS) {
                double ahead = aim.halfDepth() + share * range + box.halfDepth();
                double aside = offset * (box.halfWidth() + 2.0 * Box.TOUCH);
                List<Leg> legs = legsTo(aim.point(ahead, aside), Facing.opposite(aim.facing()));
                if (refuse(end(legs)) == null) {
                    return legs;
                }
            }
        }
        return null;
    }

    List<Leg> legsTo(Point centre, int facing) {
        March march = new March(table, List.of(unit));
        march.take(Leg.turn(Facing.between(march.facing(), facing)));
        march.take(march.toward(centre));
        return march.legs();
    }

    Box end(List<Leg> legs) {
        return March.along(table, List.of(unit), legs).boxes().get(0);
    }

    /** The reason why the unit may not fire from a place, or null. */
    @Nullable
    String refuse(Box place) {
        if (!table.hasRoom(unit, place)) {
            return "There is no room for them there.";
        }
        if (place.distanceTo(aim) > range + Box.TOUCH) {
            return "They must be put within their range of the target.";
        }
        if (aim.aspectOf(place.centre()) != Aspect.FRONT || place.ahead(aim.centre()) <= place.halfDepth()) {
            return "They must be put in front of the target, and face it.";
        }
        if (!Vacancy.isClearOf(table, target.side(), place, 0)) {
            return "Light troops that dash out must not touch the enemy.";
        }
        if (isBehindEnemyLine(place)) {
            return "They must be put in front of the enemy line, not behind it.";
        }
        return isScreened(place.centre()) ? "They could not see the target from there." : null;
    }

    private boolean isBehindEnemyLine(Box place) {
        for (Unit enemy : table.army(target.side())) {
            if (enemy.isFormed() && table.has(enemy)) {
                Box box = table.box(enemy);
                if (Math.abs(Facing.between(box.facing(), aim.facing())) < Facing.QUARTER / 2
                        && box.ahead(place.centre()) < 0
                        && Math.abs(box.aside(place.centre())) < box.halfWidth() + place.halfWidth()) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Terrain and the formed troops of either side block the line of fire. */
    private boolean isScreened(Point from) {
        Point to = aim.centre();
        int length = (int) from.distanceTo(to);
        int bearing = from.bearingTo(to);
        Box line = Box.at(from.step(bearing, length / 2.0, 0), bearing, 0, length);
        for (Unit other : table.near(line, 0)) {
            if (other.isFormed() && !other.equals(target) && line.overlaps(table.box(other))) {
                return true;
            }
        }
        return table.ground().hides(from, to);
    }
}
