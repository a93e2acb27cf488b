package acies.bots.search;

import acies.bots.Bot;
import acies.bots.script.Doctrine;
import acies.bots.script.Scheme;
import acies.bots.script.ScriptedBot;
import acies.engine.dice.SeededDice;
import acies.engine.play.Decision;
import acies.engine.play.Order;
import acies.engine.play.Verdict;
import acies.engine.state.Side;
import acies.engine.state.State;
import acies.table.game.Habit;
import acies.table.game.Setup;
import acies.table.game.TableBattle;
import acies.table.game.Tactics;
import acies.table.troops.Stand;
import java.util.List;

/** A copy of the battle in which one plan at a time is played out under the real rules. */
final class Sandbox {
    private static final double DRAW = -0.3;

    /** A position, the orders to give first in it, and the plan to follow after them. */
    record Trial(State start, List<Order> first, Scheme scheme) {}

    /**
     * What holds for all the trials of one turn.
     *
     * @param enemy how the other side is expected to play
     * @param caution how much its own losses weigh against the enemy's
     */
    record Outlook(Side side, Doctrine enemy, int turns, double caution) {}

    /**
     * How things stand for the side after some turns.
     *
     * @param value about -1 to 1
     * @param tolls by piece, its part in that: negative for the side's own losses
     */
    record Result(double value, double[] tolls, Luck luck) {}

    private final MatchedDice dice = new MatchedDice();
    private final TableBattle<?> battle;
    private Luck luck = new Luck();

    Sandbox(Setup setup) {
        this.battle = setup.open(dice);
        battle.watchRolls((roll, outcome) -> luck.note(battle.table(), roll, outcome));
    }

    Result play(Trial trial, Outlook outlook, long seed) {
        dice.reset(seed);
        luck = new Luck();
        battle.restore(trial.start());
        trial.first().forEach(battle::submit);
        Side side = outlook.side();
        Bot own = new ScriptedBot(trial.scheme(), new SeededDice(seed + 1));
        Bot enemy = new ScriptedBot(outlook.enemy(), new SeededDice(seed + 2));
        int end = battle.turn() + outlook.turns();
        for (Decision decision = battle.decision();
                decision != null && battle.turn() < end;
                decision = battle.decision()) {
            battle.submit((decision.side() == side ? own : enemy).choose(battle, decision));
        }
        double[] tolls = new double[battle.pieces().size()];
        double lead = harm(side.enemy(), 1, tolls) + harm(side, -outlook.caution(), tolls);
        return new Result(value(side, lead), tolls, luck);
    }

    private double value(Side side, double lead) {
        Verdict verdict = battle.verdict();
        if (verdict == null) {
            return lead;
        }
        return lead / 2 + (verdict.winner() == null ? DRAW : verdict.winner() == side ? 1 : -1) / 2;
    }

    /** A side's peril, with something for the wear of the troops that it has left, times a weight. It fills in their tolls. */
    private double harm(Side side, double weight, double[] tolls) {
        Tactics tactics = battle.tactics();
        double army = 0;
        for (Stand piece : battle.table().army(side)) {
            army += tactics.weight(piece);
        }
        double harm = weight * tactics.peril(side);
        for (Stand piece : battle.table().army(side)) {
            double wear = battle.table().isGone(piece) ? 1 : tactics.wear(piece);
            tolls[piece.index()] = weight
                    * tactics.weight(piece)
                    / army
                    / tactics.breaksAt(side)
                    * (wear < 1 ? tactics.habits().of(Habit.WEAR) * wear : 1);
            // Routers and the lost are counted in the peril already.
            harm += wear < 1 ? tolls[piece.index()] : 0;
        }
        return harm;
    }
}
