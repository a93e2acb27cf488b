package acies.bots.script;

import acies.engine.play.Aim;
import acies.engine.play.Order;
import acies.table.game.Habit;
import acies.table.game.Tactics;
import acies.table.geometry.Box;
import acies.table.geometry.Point;
import acies.table.move.Wish;
import acies.table.troops.Stand;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Keeps a leader where he does most good: riding with the troops, or close behind his command. */
final class Leaders {
    /** How many of the enemies nearest him a leader watches. */
    private static final int WATCHED = 4;
    /** What another post must gain before he leaves his own. */
    private static final double RESTLESS = 0.2;

    // What makes up the need of some troops for a leader.
    private static final double FIGHTING = 0.6;
    private static final double FACING_THE_ENEMY = 0.55;
    private static final double ONLY_LIGHT_TROOPS = -0.25;
    private static final double EACH_MOVE_OFF = -0.8;
    private static final double LEAST_NEED = -3;

    private Leaders() {}

    static @Nullable Order order(Phase phase, Body body) {
        Stand leader = body.lead;
        if (!phase.allows(Aim.MOVE)) {
            return null;
        }
        Order rally = phase.habit(Habit.RALLYING) > 0 ? rally(phase, body) : null;
        Stand host = phase.table.host(leader);
        if (rally != null || host != null) {
            return rally == null && phase.habit(Habit.LEADING) > 0
                    ? lead(phase, body, Objects.requireNonNull(host))
                    : rally;
        }
        int command = phase.tactics.command(leader);
        Order join = command == 0 || phase.habit(Habit.RIDING) > 0 || phase.isDriven() ? phase.join(body) : null;
        if (join != null) {
            return join;
        }
        List<? extends Stand> troops = phase.table.troops(
                phase.side, piece -> !piece.role().isLight() && leader.equals(phase.table.commander(piece)));
        if (troops.isEmpty()) {
            troops = phase.table.troops(phase.side);
        }
        if (troops.isEmpty()) {
            return null;
        }
        // Behind the troops nearest the middle of the command, since the middle itself may be open to the enemy.
        Point middle = phase.table.bounds(troops).centre();
        Stand escort = Collections.min(
                troops, Comparator.comparingDouble(piece -> middle.distanceTo(phase.table.centre(piece))));
        Box box = phase.table.box(escort);
        Point post = box.point(-box.halfDepth() - Math.max(body.bounds.depth(), command / 4.0), 0);
        return body.centre().distanceTo(post) < body.bounds.depth() ? null : phase.solve(body, Wish.to(post));
    }

    /** An order to ride to the weightiest routers that he can reach, or null. */
    private static @Nullable Order rally(Phase phase, Body body) {
        List<? extends Stand> routers = phase.table.troops(
                phase.side,
                piece -> phase.tactics.wear(piece) >= 1
                        && phase.table.isWithin(body.lead, piece, body.pace + phase.tactics.command(body.lead) / 2));
        return routers.isEmpty()
                ? null
                : phase.solve(
                        body, Wish.at(Collections.max(routers, Comparator.comparingDouble(phase.tactics::weight))));
    }

    /** An order to join troops who need him more than his own do, or null. */
    private static @Nullable Order lead(Phase phase, Body body, Stand host) {
        if (phase.tactics.wear(host) == 0 && phase.tactics.condition(host) == Tactics.Condition.ENGAGED) {
            return null;
        }
        List<Foe> foes = Lookout.foes(phase, body, WATCHED, body.pace + phase.tactics.reach(host));
        if (foes.isEmpty()) {
            return null;
        }
        record Post(Stand troops, double need) {}
        List<Post> posts = new ArrayList<>();
        double staying = need(phase, body.lead, host, foes) + RESTLESS;
        for (Stand troops : phase.table.near(body.bounds, body.pace, phase.side)) {
            double need = need(phase, body.lead, troops, foes);
            if (need > staying) {
                posts.add(new Post(troops, need));
            }
        }
        posts.sort(Comparator.comparingDouble(post -> -post.need()));
        for (Post post : posts) {
            Order join = phase.solve(body, Wish.at(post.troops()));
            if (join != null && join.aim() == Aim.JOIN) {
                return join;
            }
        }
        return null;
    }

    /** Most for troops who are fighting, and then for those who soon will be. */
    private static double need(Phase phase, Stand leader, Stand troops, List<Foe> foes) {
        if (troops.role().isLight() || phase.tactics.wear(troops) >= 1) {
            return Double.NEGATIVE_INFINITY;
        }
        Box box = phase.table.box(troops);
        double need = LEAST_NEED;
        for (Foe foe : foes) {
            double moves = Math.sqrt(box.leastSquareTo(foe.box())) / Math.max(1, phase.tactics.reach(troops));
            need = Math.max(
                    need,
                    (box.hasAhead(foe.box()) ? FACING_THE_ENEMY : 0)
                            + (foe.piece().role().isLight() ? ONLY_LIGHT_TROOPS : 0)
                            + EACH_MOVE_OFF * moves);
        }
        boolean general = leader.equals(phase.table.leaders(phase.side).get(0));
        return need
                + (phase.tactics.condition(troops) == Tactics.Condition.ENGAGED ? FIGHTING : 0)
                - (general ? phase.habit(Habit.GENERALS_CARE) * phase.tactics.wear(troops) : 0);
    }
}
