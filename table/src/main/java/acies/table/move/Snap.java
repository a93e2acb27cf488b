package acies.table.move;

import acies.table.geometry.Aspect;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.troops.Stand;
import java.util.ArrayList;
import java.util.List;

/** Squares a body of troops up to an enemy that it has run into, once, so that their edges lie flush. */
public final class Snap {
    /** The gap that a snap will close, where a neighbour's corner has stopped the mover just short. */
    private static final int FURTHEST = 40 * Box.MM;

    private static final int FLANK_TURN = 50 * Facing.DEGREE;
    private static final int TRIES = 4;

    private Snap() {}

    /**
     * Turns and slides the body until the front of its nearest piece lies along an edge of the target.
     *
     * @param spare how much of a gap the mover can still pay for
     * @param grip the least length of edge that must be shared; corners less than half of this apart are lined up
     * @return false, with the march as it was, where the target is not reached or there is no room
     */
    public static boolean toContact(March march, Stand target, int spare, int grip) {
        Box enemy = march.table().box(target);
        int hitter = hitter(march, enemy, Math.min(FURTHEST, spare));
        if (hitter < 0) {
            return false;
        }
        Box from = march.boxes().get(hitter);
        List<Box> before = List.copyOf(march.boxes());
        for (int outward : edgesMet(from, enemy)) {
            if (fit(march, hitter, before, enemy, outward, grip)) {
                return true;
            }
        }
        march.putBack(before);
        return false;
    }

    /** Of the pieces that have reached the enemy, the one most squarely before it; or -1. */
    private static int hitter(March march, Box enemy, int gap) {
        int hitter = -1;
        double best = Double.POSITIVE_INFINITY;
        for (int i = 0; i < march.boxes().size(); i++) {
            Box box = march.boxes().get(i);
            double offset = box.front().distanceTo(enemy.centre());
            if (offset < best && box.gap(enemy) <= gap + 2 * Box.TOUCH && box.hasAhead(enemy)) {
                best = offset;
                hitter = i;
            }
        }
        return hitter;
    }

    /** The outward bearings of the edges that the mover faces and is outside of, the squarest first. */
    private static List<Integer> edgesMet(Box mover, Box enemy) {
        List<Integer> edges = new ArrayList<>(2);
        for (Aspect edge : Aspect.values()) {
            int outward = edge.bearing(enemy.facing());
            int turn = Math.abs(Facing.between(mover.facing(), Facing.opposite(outward)));
            // Anyone may square up to a front, but a flank or rear must really be faced.
            int most = edge == Aspect.FRONT ? Facing.QUARTER - 1 : FLANK_TURN;
            if (turn <= most && enemy.centre().along(outward, mover.centre()) > enemy.extent(outward)) {
                edges.add(turn <= Facing.QUARTER / 2 ? 0 : edges.size(), outward);
            }
        }
        return edges;
    }

    private static boolean fit(March march, int hitter, List<Box> before, Box enemy, int outward, int grip) {
        Box mover = before.get(hitter);
        int inward = Facing.opposite(outward);
        int right = inward + Facing.QUARTER;
        double edge = enemy.extent(right);
        double furthest = edge + mover.halfWidth() - Math.min(grip, 2 * Math.min(edge, mover.halfWidth()));
        double natural = Math.max(-furthest, Math.min(furthest, enemy.centre().along(right, mover.front())));
        double corner = Math.copySign(Math.abs(edge - mover.halfWidth()), natural);
        double aside = Math.abs(natural - corner) <= grip / 2.0 ? corner : natural;
        for (int attempt = 0; attempt < TRIES; attempt++) {
            if (Math.abs(aside) > furthest + Box.TOUCH
                    || Math.abs(aside - natural) > Math.max(FURTHEST, mover.halfWidth())) {
                return false;
            }
            march.putBack(before);
            march.carry(
                    hitter,
                    mover.movedTo(
                            enemy.centre().step(inward, -enemy.extent(inward) - mover.halfDepth(), aside), inward));
            Stop standing = march.standing();
            if (standing.troops() == null) {
                return !standing.isShort();
            }
            // Slide along the edge, away from whoever is already there.
            Box neighbour = march.table().box(standing.troops());
            Box body = march.bounds();
            aside += Math.copySign(body.gapAlong(right, neighbour), -body.aside(neighbour.centre()));
        }
        return false;
    }
}
