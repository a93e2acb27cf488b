package acies.bots.script;

import acies.engine.dice.Dice;
import acies.engine.play.Aim;
import acies.engine.play.Amount;
import acies.engine.play.Order;
import acies.table.game.Habit;
import acies.table.game.Habits;
import acies.table.game.TableBattle;
import acies.table.game.Tactics;
import acies.table.ground.TerrainKind;
import acies.table.scenario.Objective;
import acies.table.troops.Stand;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps its line, screens with light troops, and picks its fights by the real odds. */
public final class Drill implements Doctrine {
    private static final int CONSIDERED = 4;

    @Override
    public @Nullable Order order(Phase phase, Body body) {
        if (phase.isDeployment()) {
            return phase.offer(body, body.shoots() && body.role().isLight() ? Aim.SKIRMISH : Aim.ADVANCE);
        }
        if (body.lead.isLeader()) {
            return Leaders.order(phase, body);
        }

        if (body.passedOver != null) {
            return move(phase, body, body.passedOver);
        }
        if (isParted(phase, body)) {
            return null;
        }
        List<Foe> foes = foes(phase, body);
        Order order = act(phase, body, foes, mayAttack(phase, body) ? Attacks.leastOdds(phase, body) : 0);
        if (order != null || foes.isEmpty() || !phase.allows(Aim.MOVE)) {
            return order;
        }
        if (phase.habit(Habit.STRIKING_FIRST) > 0) {
            body.passedOver = foes;
            phase.defer(body);
            return null;
        }
        return move(phase, body, foes);
    }

    /** The enemies that a body might attack or make for in this phase, nearest first. */
    static List<Foe> foes(Phase phase, Body body) {
        if (phase.allows(Aim.MOVE)) {
            return Lookout.foes(phase, body, CONSIDERED, Integer.MAX_VALUE);
        }
        return mayAttack(phase, body) ? Lookout.foes(phase, body, Attacks.TARGETS, body.reach) : List.of();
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
        Order order = mayAttack(phase, body) ? Attacks.best(phase, body, foes, leastOdds) : null;
        if (order == null && body.range > 0) {
            order = phase.offer(body, Aim.SHOOT);
        }
        if (order == null && phase.allows(Aim.RALLY) && phase.condition(body.lead) == Tactics.Condition.WORN) {
            order = phase.offer(body, Aim.RALLY);
        }
        return order;
    }

    static double impatience(Phase phase) {
        return phase.habit(Habit.URGENCY) * Math.max(0, phase.hour() - phase.habit(Habit.PATIENCE));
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
        if (body.shoots()) {
            return Skirmishing.move(phase, body, foes);
        }
        Order order = Closing.move(phase, body, foes);
        return order == null ? null : Caution.tempered(phase, body, foes, order);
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

        if (phase.hour() < phase.habit(Habit.RECOVERING)
                && !body.shoots()
                && phase.tactics.range(nearest.piece()) == 0
                && canRecover(phase, body)) {
            return true;
        }
        return switch (body.plan()) {
            case HOLD -> phase.hour() < (phase.isJoined() ? 0.3 : 0.45) && nearest.gap() > body.pace / 2.0;
            case REFUSE -> phase.hour() < 0.3 && nearest.gap() > body.reach;
            case RESERVE -> phase.hour() < 0.4 && nearest.gap() > body.reach && !phase.isJoined();
            case ADVANCE, ENVELOP, SKIRMISH -> false;
        };
    }

    private static boolean canRecover(Phase phase, Body body) {
        boolean worn = false;
        for (Stand piece : body.pieces) {
            worn |= phase.tactics.wear(piece) > 0;
        }
        return worn && body.pieces.stream().noneMatch(piece -> phase.table.isIn(piece, TerrainKind::rough));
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
