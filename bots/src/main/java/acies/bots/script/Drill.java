package acies.bots.script;

import acies.engine.dice.Dice;
import acies.engine.play.Aim;
import acies.engine.play.Amount;
import acies.engine.play.Order;
import acies.table.game.Tactics;
import acies.table.geometry.Aspect;
import acies.table.geometry.Facing;
import acies.table.troops.Plan;
import acies.table.troops.Role;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps its line, screens with light troops, and picks its fights by the real odds. */
public final class Drill implements Doctrine {
    private static final int TARGETS = 3;
    private static final int CONSIDERED = 4;

    @Override
    public @Nullable Order order(Phase phase, Body body) {
        if (phase.isDeployment()) {
            return phase.offer(body, body.shoots() && body.role().isLight() ? Aim.SKIRMISH : Aim.ADVANCE);
        }
        if (body.lead.isLeader()) {
            return Leaders.order(phase, body);
        }
        Order order = act(phase, body, leastOdds(phase, body));
        return order != null || !phase.allows(Aim.MOVE) ? order : move(phase, body);
    }

    /** An attack at better than these odds, a shot or a rally, in that order; or null. */
    static @Nullable Order act(Phase phase, Body body, double leastOdds) {
        Order order = phase.allows(Aim.ATTACK) && body.reach > 0 ? attack(phase, body, leastOdds) : null;
        if (order == null && body.range > 0) {
            order = phase.offer(body, Aim.SHOOT);
        }
        if (order == null && phase.allows(Aim.RALLY) && phase.condition(body.lead) == Tactics.Condition.WORN) {
            order = phase.offer(body, Aim.RALLY);
        }
        return order;
    }

    private static @Nullable Order attack(Phase phase, Body body, double leastOdds) {
        Order best = null;
        double most = leastOdds;
        for (Foe foe : phase.foes(body, TARGETS, body.reach)) {
            if (!isWorthTrying(phase, body, foe, most)) {
                continue;
            }
            Order attack = phase.strike(body, foe, Aim.ATTACK);
            // Going straight in keeps the line together.
            double favour = attack == null ? most : phase.favour(attack) + (foe.ahead() ? 0.05 : 0);
            if (favour > most) {
                most = favour;
                best = attack;
            }
        }
        return best;
    }

    /** Solving an attack is dear, so those that are far off the front, or plainly worse than the best, are not tried. */
    private static boolean isWorthTrying(Phase phase, Body body, Foe foe, double toBeat) {
        if (!foe.ahead() && (foe.gap() > 0.7 * body.reach || !body.bounds.hasInArc(foe.box(), 50 * Facing.DEGREE))) {
            return false;
        }
        boolean frontal = foe.box().aspectOf(body.centre()) == Aspect.FRONT;
        return !frontal
                || phase.favour(body.lead, foe.piece()) > toBeat - 0.15
                || phase.condition(foe.piece()) != Tactics.Condition.READY;
    }

    /** The odds that a body will attack at. They fall as the day goes, so that two careful armies still fight. */
    static double leastOdds(Phase phase, Body body) {
        double impatience = Math.max(0, phase.hour() - 0.3);
        if (body.shoots() || body.plan() == Plan.SKIRMISH) {
            return 0.25 - 0.5 * impatience;
        }
        return (body.role() == Role.LINE ? -0.3 : -0.05) - impatience;
    }

    private static @Nullable Order move(Phase phase, Body body) {
        List<Foe> foes = phase.foes(body, CONSIDERED, Integer.MAX_VALUE);
        if (foes.isEmpty()) {
            return null;
        }
        if (waits(phase, body, foes.get(0))) {
            return stand(phase, body, foes.get(0));
        }
        return body.shoots() ? Skirmishing.move(phase, body, foes) : Closing.move(phase, body, foes);
    }

    /** Stays where it is, turning to meet an enemy that is close. */
    static @Nullable Order stand(Phase phase, Body body, Foe nearest) {
        Order turn = nearest.gap() < 2.0 * body.pace ? Steering.face(phase, body, nearest) : null;
        return turn != null ? turn : phase.offer(body, Aim.HOLD);
    }

    private static boolean waits(Phase phase, Body body, Foe nearest) {
        // Worn troops rest, and may rally, while there are still fresh ones and time for them to fight.
        if (phase.hour() < 0.5
                && body.pieces.size() == 1
                && phase.condition(body.lead) == Tactics.Condition.WORN
                && !nearest.ahead()) {
            return true;
        }
        return switch (body.plan()) {
            case HOLD -> phase.hour() < (phase.isJoined() ? 0.3 : 0.45) && nearest.gap() > body.pace / 2.0;
            case REFUSE -> phase.hour() < 0.3 && nearest.gap() > body.reach;
            case RESERVE -> phase.hour() < 0.4 && nearest.gap() > body.reach && !phase.isJoined();
            case ADVANCE, ENVELOP, SKIRMISH -> false;
        };
    }

    /** A bid that could be foretold could be beaten by one point. */
    @Override
    public int amount(Amount amount, Dice dice) {
        return amount.usual() + (amount.order().aim() == Aim.BID ? dice.roll(3) - 2 : 0);
    }
}
