package acies.bots.script;

import acies.engine.play.Aim;
import acies.engine.play.Order;
import acies.table.game.Habit;
import acies.table.game.Tactics;
import acies.table.geometry.Aspect;
import acies.table.geometry.Facing;
import acies.table.ground.TerrainKind;
import acies.table.troops.Plan;
import acies.table.troops.Role;
import acies.table.troops.Stand;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whom {@code drill} attacks, and at what odds. */
final class Attacks {
    /** How many of the nearest enemies are weighed. */
    static final int TARGETS = 3;

    /** How much better than its odds front to front an attack on the front of fresh troops may turn out. */
    private static final double HOPE = 0.15;

    private Attacks() {}

    /** The best attack at better than these odds, or null. */
    static @Nullable Order best(Phase phase, Body body, List<Foe> foes, double leastOdds) {
        Order best = null;
        double most = leastOdds;
        boolean triedAhead = false;
        for (int i = 0; i < Math.min(TARGETS, foes.size()) && foes.get(i).gap() <= body.reach; i++) {
            Foe foe = foes.get(i);
            // Of the enemies straight ahead, a wide body can only meet the nearest.
            boolean masked = foe.ahead() && triedAhead && body.pieces.size() > 1;
            if (masked || !isToHand(phase, body, foe)) {
                continue;
            }
            double lure = lure(phase, body, foe);
            if (!isWorthTrying(phase, body, foe, most - lure)) {
                continue;
            }
            triedAhead |= foe.ahead();
            Order attack = phase.strike(body, foe, Aim.ATTACK);

            double favour = attack == null ? most : phase.prospect(attack) + lure;
            if (favour > most) {
                most = favour;
                best = attack;
            }
        }
        return best;
    }

    /** What an attack is worth beyond its odds. */
    private static double lure(Phase phase, Body body, Foe foe) {
        Stand enemy = foe.piece();
        boolean lasts = phase.habit(Habit.SQUARE_ODDS) > 0 && phase.condition(enemy) != Tactics.Condition.FLEEING;
        return (foe.ahead() ? phase.habit(Habit.STRAIGHT_IN) : 0)
                + (enemy.role().isLight() ? phase.habit(Habit.LIGHT_TARGET) : 0)
                + (phase.condition(enemy) == Tactics.Condition.ENGAGED ? phase.habit(Habit.ENGAGED_TARGET) : 0)
                + (isFaceToFace(body, foe) ? phase.habit(Habit.FACE_TO_FACE) * Math.min(1, 3 * phase.hour()) : 0)
                + (isFrontal(body, foe) ? 0 : phase.habit(Habit.FLANK_TARGET))
                + phase.tactics.wear(enemy) * phase.habit(Habit.WORN_TARGET)
                + (isBogged(phase, body, enemy) ? phase.habit(Habit.ROUGH_TARGET) : 0)
                + (lasts ? phase.habit(Habit.SQUARE_ODDS) * phase.favour(body.lead, enemy) : 0);
    }

    /** Solving an attack is dear, so one that is far off the front is not tried. */
    private static boolean isToHand(Phase phase, Body body, Foe foe) {
        return foe.ahead()
                || phase.isDriven()
                || (foe.gap() <= phase.habit(Habit.SWING) * body.reach
                        && body.bounds.hasInArc(foe.box(), Facing.ofDegrees(phase.habit(Habit.ARC))));
    }

    /** Nor is one that is plainly worse than the best. */
    private static boolean isWorthTrying(Phase phase, Body body, Foe foe, double toBeat) {
        if (phase.isDriven() || !phase.isFree(foe.piece())) {
            return true;
        }
        boolean plain = isFrontal(body, foe) && phase.condition(foe.piece()) == Tactics.Condition.READY;
        double least = toBeat - (plain ? HOPE : phase.habit(Habit.HOPE));
        return least < -1 || phase.favour(body.lead, foe.piece()) > least;
    }

    private static boolean isFrontal(Body body, Foe foe) {
        return foe.box().aspectOf(body.centre()) == Aspect.FRONT;
    }

    /** The odds that a body will attack at. */
    static double leastOdds(Phase phase, Body body) {
        if (phase.isDriven()) {
            return Double.NEGATIVE_INFINITY;
        }
        double impatience = Drill.impatience(phase);
        double care = phase.habit(Habit.WEARINESS) * phase.tactics.wear(body.lead)
                + (phase.habit(Habit.PRUDENCE) > 0 ? phase.habit(Habit.PRUDENCE) * phase.lead() : 0);
        if (body.shoots() || body.plan() == Plan.SKIRMISH) {
            return phase.habit(Habit.SHOOTER_ODDS) + care - 0.5 * impatience;
        }
        return phase.habit(body.role() == Role.LINE ? Habit.LINE_ODDS : Habit.HORSE_ODDS) + care - impatience;
    }

    private static boolean isBogged(Phase phase, Body body, Stand enemy) {
        return phase.habit(Habit.ROUGH_TARGET) != 0
                && !body.role().isLight()
                && phase.table.isIn(enemy, TerrainKind::rough);
    }

    private static boolean isFaceToFace(Body body, Foe foe) {
        return foe.ahead()
                && Math.abs(Facing.between(
                                body.bounds.facing(), Facing.opposite(foe.box().facing())))
                        < 10 * Facing.DEGREE;
    }
}
