package acies.bots.script;

import acies.engine.dice.Dice;
import acies.engine.play.Aim;
import acies.engine.play.Amount;
import acies.engine.play.Order;
import acies.table.game.Habit;
import acies.table.game.Habits;
import acies.table.game.TableBattle;
import acies.table.game.Tactics;
import acies.table.geometry.Aspect;
import acies.table.geometry.Facing;
import acies.table.scenario.Objective;
import acies.table.troops.Plan;
import acies.table.troops.Role;
import acies.table.troops.Stand;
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

        if (isParted(phase, body)) {
            return null;
        }
        List<Foe> foes = foes(phase, body);
        Order order = act(phase, body, foes, leastOdds(phase, body));
        return order != null || foes.isEmpty() || !phase.allows(Aim.MOVE) ? order : move(phase, body, foes);
    }

    /** The enemies that a body might attack or make for in this phase, nearest first. */
    static List<Foe> foes(Phase phase, Body body) {
        if (phase.allows(Aim.MOVE)) {
            return Lookout.foes(phase, body, CONSIDERED, Integer.MAX_VALUE);
        }
        return mayAttack(phase, body) ? Lookout.foes(phase, body, TARGETS, body.reach) : List.of();
    }

    private static boolean mayAttack(Phase phase, Body body) {
        return phase.allows(Aim.ATTACK) && body.reach > 0;
    }

    /** The units of a line pick their own fights once the enemy is within reach. */
    private static boolean isParted(Phase phase, Body body) {
        return body.isMixed()
                && phase.table.anyNear(
                        body.bounds,
                        body.reach,
                        phase.side.enemy(),
                        enemy -> !enemy.role().isLight())
                && phase.divide(
                        body, piece -> piece.badge().unit() == body.lead.badge().unit());
    }

    /** An attack at better than these odds, a shot or a rally, in that order; or null. */
    static @Nullable Order act(Phase phase, Body body, List<Foe> foes, double leastOdds) {
        Order order = mayAttack(phase, body) ? attack(phase, body, foes, leastOdds) : null;
        if (order == null && body.range > 0) {
            order = phase.offer(body, Aim.SHOOT);
        }
        if (order == null && phase.allows(Aim.RALLY) && phase.condition(body.lead) == Tactics.Condition.WORN) {
            order = phase.offer(body, Aim.RALLY);
        }
        return order;
    }

    private static @Nullable Order attack(Phase phase, Body body, List<Foe> foes, double leastOdds) {
        Order best = null;
        double most = leastOdds;
        boolean triedAhead = false;
        for (int i = 0; i < Math.min(TARGETS, foes.size()) && foes.get(i).gap() <= body.reach; i++) {
            Foe foe = foes.get(i);
            // Of the enemies straight ahead, a wide body can only meet the nearest.
            boolean masked = foe.ahead() && triedAhead && body.pieces.size() > 1;
            if (masked || !isWorthTrying(phase, body, foe, most - lure(phase, foe))) {
                continue;
            }
            triedAhead |= foe.ahead();
            Order attack = phase.strike(body, foe, Aim.ATTACK);

            double favour = attack == null ? most : phase.favour(attack) + lure(phase, foe);
            if (favour > most) {
                most = favour;
                best = attack;
            }
        }
        return best;
    }

    /** What an attack is worth beyond its odds. */
    private static double lure(Phase phase, Foe foe) {
        Stand enemy = foe.piece();
        return (foe.ahead() ? phase.habit(Habit.STRAIGHT_IN) : 0)
                + (enemy.role().isLight() ? phase.habit(Habit.LIGHT_TARGET) : 0)
                + (phase.condition(enemy) == Tactics.Condition.ENGAGED ? phase.habit(Habit.ENGAGED_TARGET) : 0)
                + phase.tactics.wear(enemy) * phase.habit(Habit.WORN_TARGET);
    }

    /** Solving an attack is dear, so those that are far off the front, or plainly worse than the best, are not tried. */
    private static boolean isWorthTrying(Phase phase, Body body, Foe foe, double toBeat) {
        if (phase.tactics.isDriven(phase.side)) {
            return true;
        }
        if (!foe.ahead()
                && (foe.gap() > phase.habit(Habit.SWING) * body.reach
                        || !body.bounds.hasInArc(foe.box(), Facing.ofDegrees(phase.habit(Habit.ARC))))) {
            return false;
        }
        boolean frontal = foe.box().aspectOf(body.centre()) == Aspect.FRONT;
        return !frontal
                || phase.favour(body.lead, foe.piece()) > toBeat - 0.15
                || phase.condition(foe.piece()) != Tactics.Condition.READY;
    }

    /** The odds that a body will attack at. */
    static double leastOdds(Phase phase, Body body) {
        if (phase.tactics.isDriven(phase.side)) {
            return Double.NEGATIVE_INFINITY;
        }
        double impatience = impatience(phase);
        double weariness = phase.habit(Habit.WEARINESS) * phase.tactics.wear(body.lead);
        if (body.shoots() || body.plan() == Plan.SKIRMISH) {
            return phase.habit(Habit.SHOOTER_ODDS) + weariness - 0.5 * impatience;
        }
        return phase.habit(body.role() == Role.LINE ? Habit.LINE_ODDS : Habit.HORSE_ODDS) + weariness - impatience;
    }

    static double impatience(Phase phase) {
        return Math.max(0, phase.hour() - phase.habit(Habit.PATIENCE));
    }

    private static @Nullable Order move(Phase phase, Body body, List<Foe> foes) {
        Objective.Area goal = phase.view.goal(body.lead);
        if (goal != null) {
            return goal.touches(body.bounds)
                    ? stand(phase, body, foes.get(0))
                    : Steering.toward(phase, body, goal.centre());
        }
        if (phase.hour() < 0.6 && phase.tactics.wear(body.lead) >= phase.habit(Habit.FALLING_BACK)) {
            Order back = Steering.withdraw(phase, body, foes.get(0), body.pace);
            if (back != null) {
                return back;
            }
        }
        if (waits(phase, body, foes.get(0))) {
            return stand(phase, body, foes.get(0));
        }
        if (Gunnery.suits(body)) {
            return phase.gunnery().move(body);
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
        if (phase.hour() < phase.habit(Habit.RESTING)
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

    @Override
    public Habits habits(TableBattle<?> view) {
        return view.tactics().habits();
    }

    /** A bid that could be foretold could be beaten by one point. */
    @Override
    public int amount(TableBattle<?> view, Amount amount, Dice dice) {
        boolean contested = amount.order().aim() == Aim.BID && amount.usual() > 0;
        return amount.usual() + (contested ? (int) Math.rint(habits(view).of(Habit.BIDDING)) + dice.roll(3) - 2 : 0);
    }
}
