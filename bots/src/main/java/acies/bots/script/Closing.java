package acies.bots.script;

import acies.engine.play.Aim;
import acies.engine.play.Order;
import acies.table.game.Habit;
import acies.table.game.Tactics;
import acies.table.geometry.Aspect;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.geometry.Point;
import acies.table.troops.Plan;
import acies.table.troops.Role;
import acies.table.troops.Stand;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How {@code drill} brings troops that fight hand to hand up to the enemy. */
final class Closing {
    private Closing() {}

    static @Nullable Order move(Phase phase, Body body, List<Foe> foes) {
        Foe opposite = body.role() == Role.LINE ? Lookout.opposite(phase, body) : null;
        // Foot keep to the enemy before them, unless another is much nearer.
        Foe foe = opposite != null && opposite.gap() < foes.get(0).gap() + phase.habit(Habit.OPPOSITE) * body.pace
                ? opposite
                : choose(phase, body, foes);
        boolean pinned = phase.condition(foe.piece()) == Tactics.Condition.ENGAGED;
        boolean near = foe.gap() < body.pace + body.reach / 2.0;
        boolean daunting = near
                && !pinned
                && phase.favour(body.lead, foe.piece())
                        < (body.role() == Role.LINE
                                ? phase.habit(Habit.FOOT_DAUNTED) - Drill.impatience(phase)
                                : Attacks.leastOdds(phase, body));
        if ((body.plan() == Plan.ENVELOP
                        || daunting
                        || (pinned && body.role().isMounted() && foe.gap() < phase.habit(Habit.FLANKING) * body.pace))
                && foe.box().aspectOf(body.centre()) == Aspect.FRONT) {
            Order round = daunting && body.role() == Role.LINE ? null : goRound(phase, body, foe);
            if (round != null || daunting) {
                return round != null ? round : phase.offer(body, Aim.HOLD);
            }
        }
        double step = Math.min(foe.ahead() ? Math.max(0, foe.gap()) : body.pace, stepInLine(phase, body, foe));
        if (!foe.ahead() && !isStillFar(phase, body, foe)) {
            return Jams.press(phase, body, foes, foe.box().centre());
        }
        step = Math.min(step, safeStep(phase, body, opposite != null ? opposite : foe));
        if (step <= 0) {
            return phase.offer(body, Aim.HOLD);
        }
        Point point = Steering.ahead(body, step);
        return step < Jams.LEAST_PROGRESS * body.pace
                ? Steering.toward(phase, body, point)
                : Jams.press(phase, body, foes, point);
    }

    /** Where the first blow matters, troops stop just outside the enemy's reach and leave it to him to come within theirs. */
    private static double safeStep(Phase phase, Body body, Foe foe) {
        Stand enemy = foe.piece();
        int reach = phase.tactics.reach(enemy);
        double room = foe.gap() - 1.02 * reach;
        boolean waited = room < body.pace / 8.0;
        if (room >= body.pace
                || foe.gap() < reach
                || enemy.role().isLight()
                || phase.condition(enemy) == Tactics.Condition.ENGAGED
                || phase.hour() > 0.5
                || (waited && phase.hour() >= phase.habit(Habit.WAITING))
                || phase.favour(body.lead, enemy) + phase.favour(enemy, body.lead) < phase.habit(Habit.FIRST_STRIKE)) {
            return body.pace;
        }
        return waited ? 0 : room;
    }

    /** The enemy that best repays the march: near, ahead, beatable, and not one that will merely run. */
    private static Foe choose(Phase phase, Body body, List<Foe> foes) {
        Foe best = foes.get(0);
        double most = Double.NEGATIVE_INFINITY;
        for (Foe foe : foes) {
            Tactics.Condition condition = phase.condition(foe.piece());
            double worth = -foe.gap() / Math.max(1, body.pace) + (foe.ahead() ? 1.5 : -wheeling(body, foe));
            if (condition == Tactics.Condition.FLEEING) {
                worth -= 5;
            } else if (foe.piece().role().isLight() && phase.tactics.pace(foe.piece()) > body.pace) {
                worth -= 2;
            } else if (body.role() != Role.LINE && condition == Tactics.Condition.ENGAGED) {
                worth += 1;
            } else if (body.role() != Role.LINE && phase.habit(Habit.PICKING) > 0) {
                worth += phase.habit(Habit.PICKING) * phase.favour(body.lead, foe.piece());
            }
            if (worth > most) {
                most = worth;
                best = foe;
            }
        }
        return best;
    }

    /** The moves that it would take to face an enemy. */
    private static double wheeling(Body body, Foe foe) {
        int angle = Facing.between(
                body.bounds.facing(), body.centre().bearingTo(foe.box().centre()));
        return (double) Facing.arc(angle, body.bounds.width()) / Math.max(1, body.pace);
    }

    /** A line that wheels toward each enemy from afar tangles itself, so it goes straight until it is close. */
    private static boolean isStillFar(Phase phase, Body body, Foe foe) {
        Point target = foe.box().centre();
        double ahead = body.bounds.ahead(target) - body.bounds.halfDepth();
        double beside = Math.abs(body.bounds.aside(target))
                - body.bounds.halfWidth()
                - foe.box().halfWidth();
        return ahead > body.pace / 2.0 + body.bounds.halfWidth() && ahead > phase.habit(Habit.CONVERGING) * beside;
    }

    /** Until the armies meet, nobody outruns the foot that it stands abreast of. It never stops, so no two wait for each other. */
    private static double stepInLine(Phase phase, Body body, Foe foe) {
        if (foe.gap() < body.reach || body.plan() == Plan.ENVELOP) {
            return body.pace;
        }
        double step = body.pace;
        for (Body other : phase.bodies()) {
            boolean abreast = other.role() == Role.LINE
                    && other.plan() == Plan.ADVANCE
                    && other.pace > 0
                    && Math.abs(Facing.between(body.bounds.facing(), other.bounds.facing())) < Facing.QUARTER / 3
                    && body.bounds.gapAlong(body.bounds.facing() + Facing.QUARTER, other.bounds) > -Box.TOUCH;
            double behind = body.bounds.halfDepth() - body.bounds.ahead(other.bounds.front());
            if (abreast && behind < other.pace) {
                step = Math.min(
                        step,
                        Math.max(
                                other.pace / 2.0,
                                other.pace
                                        - (body.role() == Role.LINE
                                                ? behind / 2
                                                : behind - phase.habit(Habit.HORSE_AHEAD) * other.pace)));
            }
        }
        return step;
    }

    /** Makes for the ground beyond the enemy's nearer flank, if that flank is open. */
    private static @Nullable Order goRound(Phase phase, Body body, Foe foe) {
        Box enemy = foe.box();
        double wide = Math.copySign(body.bounds.width() + enemy.width(), enemy.aside(body.centre()));
        for (double out = 1; out <= 3; out++) {
            Box post = body.bounds.movedTo(enemy.point(-enemy.depth(), out * wide), enemy.facing());
            if (phase.table.hasRoom(body.lead, post)) {
                // Wheeling is slow, so troops that will pass clear of the enemy go straight on.
                boolean clear =
                        Lookout.opposite(phase, body) == null && body.bounds.ahead(post.centre()) > body.pace / 2.0;
                return Steering.toward(
                        phase, body, clear ? Steering.ahead(body, body.bounds.ahead(post.centre())) : post.centre());
            }
        }
        return null;
    }
}
