package acies.rules.spqr.battle;

import acies.engine.play.Leg;
import acies.engine.state.Side;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.geometry.Point;
import acies.table.ground.TerrainKind;
import acies.table.move.Gait;
import acies.table.move.March;
import acies.table.move.Move;
import acies.table.troops.Stand;
import java.util.ArrayList;
import java.util.List;

/** The speeds at which a group may move: on a road, by a march move, or in the ordinary way. */
final class Paces extends Chapter {
    /**
     * One of them.
     *
     * @param ordinary the group's move in the open, before any doubling
     * @param road the move must end on a road
     * @param wary the move must be shown to keep its distance from the enemy
     */
    record Pace(
            Measures measures,
            int allowance,
            int ordinary,
            boolean road,
            boolean wary,
            boolean anyDirection,
            int clearance)
            implements Gait {
        @Override
        public int price(Leg manoeuvre, int frontage, int earlier) {
            if (manoeuvre.kind() == Leg.Kind.WHEEL && !anyDirection) {
                return Facing.arc(manoeuvre.amount(), frontage);
            }
            boolean about = manoeuvre.kind() == Leg.Kind.TURN && Math.abs(manoeuvre.amount()) == Facing.HALF;
            return about && !anyDirection ? (int) (ordinary * measures.turnAbout) : NEVER;
        }

        @Override
        public double drag(Stand mover, TerrainKind terrain) {
            return terrain.rough() && !road && !mover.role().isLight() && !mover.isLeader() ? measures.badGoing : 1;
        }

        @Override
        public boolean passes(Stand mover, Stand other) {
            return Base.passes(mover, other);
        }

        @Override
        public Pace keeping(int distance) {
            return new Pace(measures, allowance, ordinary, road, wary, anyDirection, distance);
        }
    }

    Paces(SpqrBattle battle) {
        super(battle);
    }

    /** A group goes at the pace of its slowest base. */
    int move(List<Base> group) {
        int move = Integer.MAX_VALUE;
        for (Base base : group) {
            move = Math.min(move, base.type().move);
        }
        return status.isColumn(group.get(0)) ? move + measures.columnBonus : move;
    }

    Pace ordinary(List<Base> group) {
        int move = move(group);
        return new Pace(measures, move, move, false, false, false, 0);
    }

    /** For steps back, evades and leaders: straight in any direction, without turning. */
    Pace anyWay(int allowance) {
        return new Pace(measures, allowance, allowance, false, false, true, 0);
    }

    /** Fastest first. The last sets no condition. */
    List<Pace> of(List<Base> group) {
        int move = move(group);
        Box bounds = table.bounds(group);
        boolean road = status.isColumn(group.get(0)) && battle.footing.isRoad(head(bounds));
        int furthest = (int) (move * measures.marchMultiple * (road ? measures.roadMultiple : 1));
        Side side = group.get(0).side();
        int room = isNear(side, bounds, measures.marchClearance)
                ? 0
                : distanceToEnemy(side, bounds, measures.marchClearance + furthest) - measures.marchClearance;
        List<Pace> paces = new ArrayList<>(2);
        if (road) {
            add(paces, (int) (move * measures.roadMultiple), move, room, true);
        }
        add(paces, move, move, room, false);
        return paces;
    }

    /** Within the room that it has, a march move is safe whichever way it goes. */
    private void add(List<Pace> paces, int allowance, int ordinary, int room, boolean road) {
        int march = (int) (allowance * measures.marchMultiple);
        if (room > 0 && room < march) {
            paces.add(new Pace(measures, march, ordinary, road, true, false, 0));
        }
        paces.add(new Pace(measures, Math.max(allowance, Math.min(march, room)), ordinary, road, false, false, 0));
    }

    private Point head(Box column) {
        return column.point(column.halfDepth() - measures.baseDepth / 2.0, 0);
    }

    /** Whether a move keeps to the conditions of its pace. */
    boolean allows(Pace pace, List<Base> group, Move move) {
        if (pace.road() && !battle.footing.isRoad(head(move.march().bounds()))) {
            return false;
        }
        if (!pace.wary()) {
            return true;
        }
        March march = new March(table, group);
        for (Leg leg : move.legs()) {
            Box before = march.bounds();
            march.take(leg);
            Box swept = Box.around(List.of(before, march.bounds()), march.facing());
            if (isNear(group.get(0).side(), swept, measures.marchClearance)) {
                return false;
            }
        }
        return true;
    }

    boolean isNear(Side side, Box box, int distance) {
        return table.anyNear(
                box,
                distance,
                side.enemy(),
                enemy -> !status.isRouting(enemy) && box.distanceTo(table.box(enemy)) < distance);
    }

    /** How far a box is from the nearest enemy that is not routing, up to a limit. */
    private int distanceToEnemy(Side side, Box box, int limit) {
        int least = limit;
        for (Base enemy : table.near(box, limit, side.enemy())) {
            if (!status.isRouting(enemy)) {
                Box other = table.box(enemy);
                least = box.leastSquareTo(other) < (double) least * least
                        ? Math.min(least, box.distanceTo(other))
                        : least;
            }
        }
        return least;
    }
}
