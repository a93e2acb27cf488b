package acies.bots.script;

import acies.engine.play.Aim;
import acies.engine.play.Order;
import acies.table.game.Habit;
import acies.table.game.Tactics;
import acies.table.geometry.Aspect;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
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
        int bearing = body.centre().bearingTo(target.box().centre());
        return Steering.toward(
                phase,
                body,
                straight
                        ? Steering.ahead(body, step)
                        : body.centre().step(bearing, Math.max(step, body.bounds.width()), 0));
    }

    /** Nobody gains by shooting at runaways or into a melee. */
    private static Foe target(Phase phase, Body body, List<Foe> foes) {
        Foe second = null;
        for (Foe foe : foes) {
            Tactics.Condition condition = phase.condition(foe.piece());
            if (condition == Tactics.Condition.READY || condition == Tactics.Condition.WORN) {
                if (foe.gap() > body.range || phase.table.sees(body.lead, foe.piece())) {
                    return second == null || foe.gap() <= body.range ? foe : second;
                }
                second = second == null ? foe : second;
            }
        }
        return second == null ? foes.get(0) : second;
    }

    /** Falls back from troops that could catch and beat it, if it can get a useful way. */
    private static @Nullable Order giveGround(Phase phase, Body body, List<Foe> foes) {
        for (Foe foe : foes) {
            Stand enemy = foe.piece();
            double reach = phase.habit(Habit.WARINESS) * phase.tactics.reach(enemy);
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
}
