package acies.bots.script;

import acies.engine.play.Aim;
import acies.engine.play.Order;
import acies.table.game.Habit;
import acies.table.game.Tactics;
import acies.table.geometry.Aspect;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.geometry.Point;
import acies.table.move.Wish;
import acies.table.troops.Role;
import acies.table.troops.Stand;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How {@code drill} handles troops that shoot: into range, out of reach, and out of the way of its own line. */
final class Skirmishing {
    private Skirmishing() {}

    static @Nullable Order move(Phase phase, Body body, List<Foe> foes) {
        Order away = body.role().isLight() ? giveGround(phase, body, foes) : null;
        if (away != null) {
            return away;
        }
        Foe target = target(phase, body, foes);
        Order clearing = target.gap() < body.range && isMasked(phase, body, target)
                ? Steering.toward(phase, body, closer(body, target, target.gap() / 2))
                : null;
        if (clearing != null) {
            return clearing;
        }
        boolean sees = body.role() == Role.ARTILLERY || phase.table.sees(body.lead, target.piece());
        double distance = body.bounds.distanceTo(target.box());
        // The rear of a deep body must be in range too, where all of it shoots.
        double wanted = Math.max(
                body.range / 4.0,
                phase.habit(Habit.CLOSING) * body.range - (body.reach == 0 ? body.bounds.halfDepth() : 0));
        if (sees && distance <= Math.max(wanted, body.reach == 0 ? 0 : body.range - Box.TOUCH)) {
            Order turn = Steering.face(phase, body, target);
            return turn != null ? turn : phase.offer(body, body.role().isLight() ? Aim.SKIRMISH : Aim.HOLD);
        }
        double step = sees ? distance - wanted : Math.min(distance, body.pace);
        boolean straight = target.ahead()
                || (distance > body.range + body.pace && body.bounds.hasInArc(target.box(), 25 * Facing.DEGREE));
        return Steering.toward(phase, body, straight ? Steering.ahead(body, step) : closer(body, target, step));
    }

    private static Point closer(Body body, Foe target, double step) {
        return body.centre()
                .step(body.centre().bearingTo(target.box().centre()), Math.max(step, body.bounds.width()), 0);
    }

    private static boolean isMasked(Phase phase, Body body, Foe foe) {
        return phase.habit(Habit.MASKED) > 0 && phase.table.screen(body.lead, foe.piece(), any -> true) != null;
    }

    /** Near, in sight and likely to be hurt. Nobody gains by shooting at runaways or into a melee. */
    private static Foe target(Phase phase, Body body, List<Foe> foes) {
        Foe best = foes.get(0);
        double most = Double.NEGATIVE_INFINITY;
        for (Foe foe : foes) {
            if (phase.isFree(foe.piece())) {
                double moves = Math.max(0, foe.gap() - body.range) / Math.max(1, body.pace);
                double worth = phase.habit(Habit.SEEKING) * phase.bite(body.lead, foe.piece())
                        - moves
                        + (foe.ahead() ? 0.3 : 0)
                        - (moves == 0 && !phase.table.sees(body.lead, foe.piece()) ? 1 : 0);
                worth -= worth > most && isMasked(phase, body, foe) ? phase.habit(Habit.MASKED) : 0;
                if (worth > most) {
                    most = worth;
                    best = foe;
                }
            }
        }
        return best;
    }

    /** Falls back from troops that could catch and beat it, if it can get a useful way. */
    private static @Nullable Order giveGround(Phase phase, Body body, List<Foe> foes) {
        for (Foe foe : foes) {
            Stand enemy = foe.piece();
            double reach = berth(phase, body, enemy);
            if (foe.gap() < reach
                    && !enemy.role().isLight()
                    && phase.condition(enemy) == Tactics.Condition.READY
                    && foe.box().aspectOf(body.centre()) == Aspect.FRONT
                    && phase.favour(enemy, body.lead) > 0) {
                int bearing = foe.box().facing();
                double wanted = 1.05 * reach - foe.gap();
                if (wanted > body.pace) {
                    // They cannot get away, so they may as well shoot.
                    return null;
                }
                Order order =
                        phase.solve(body, Wish.to(body.centre().step(bearing, wanted, 0), Facing.opposite(bearing)));
                return order != null && body.centre().along(bearing, phase.end(order)) > wanted / 3 ? order : null;
            }
        }
        return null;
    }

    /** How far off it keeps. Where it outranges the enemy that is as far as it can shoot from; otherwise it grows bolder with the day. */
    private static double berth(Phase phase, Body body, Stand enemy) {
        int reach = phase.tactics.reach(enemy);
        return reach > 0 && reach < body.range
                ? Math.min(reach + phase.tactics.pace(enemy), 0.94 * body.range)
                : phase.habit(Habit.WARINESS) * reach * (1 - 2 * Drill.impatience(phase));
    }
}
