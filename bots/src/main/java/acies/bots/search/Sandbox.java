package acies.bots.search;

import acies.bots.Bot;
import acies.bots.script.Doctrine;
import acies.bots.script.Judge;
import acies.bots.script.Scheme;
import acies.bots.script.ScriptedBot;
import acies.engine.dice.SeededDice;
import acies.engine.play.Decision;
import acies.engine.play.Order;
import acies.engine.play.Verdict;
import acies.engine.state.Side;
import acies.engine.state.State;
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
    record Result(double value, double[] tolls) {}

    private final MatchedDice dice = new MatchedDice();
    private final TableBattle<?> battle;

    Sandbox(Setup setup) {
        this.battle = setup.open(dice);
    }

    Result play(Trial trial, Outlook outlook, long luck) {
        dice.reset(luck);
        battle.restore(trial.start());
        trial.first().forEach(battle::submit);
        Side side = outlook.side();
        Bot own = new ScriptedBot(trial.scheme(), new SeededDice(luck + 1));
        Bot enemy = new ScriptedBot(outlook.enemy(), new SeededDice(luck + 2));
        int end = battle.turn() + outlook.turns();
        for (Decision decision = battle.decision();
                decision != null && battle.turn() < end;
                decision = battle.decision()) {
            battle.submit((decision.side() == side ? own : enemy).choose(battle, decision));
        }
        return new Result(value(outlook), tolls(outlook));
    }

    private double value(Outlook outlook) {
        Side side = outlook.side();
        double lead = Judge.harm(battle, side.enemy()) - outlook.caution() * Judge.harm(battle, side);
        Verdict verdict = battle.verdict();
        if (verdict == null) {
            return lead;
        }
        return lead / 2 + (verdict.winner() == null ? DRAW : verdict.winner() == side ? 1 : -1) / 2;
    }

    private double[] tolls(Outlook outlook) {
        Tactics tactics = battle.tactics();
        double[] tolls = new double[battle.pieces().size()];
        for (Side side : Side.BOTH) {
            double army = 0;
            for (Stand piece : battle.table().army(side)) {
                army += tactics.weight(piece);
            }

            double scale = (side == outlook.side() ? -outlook.caution() : 1) / army / tactics.breaksAt(side);
            for (Stand piece : battle.table().army(side)) {
                double wear = battle.table().isGone(piece) ? 1 : tactics.wear(piece);
                tolls[piece.index()] = scale * tactics.weight(piece) * (wear < 1 ? Judge.WEAR * wear : 1);
            }
        }
        return tolls;
    }
}
