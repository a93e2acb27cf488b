package acies.bots.search;

import acies.bots.script.Judge;
import acies.engine.play.Roll;
import acies.engine.procedure.Outcome;
import acies.engine.state.Piece;
import acies.table.troops.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * How much better than their odds the rolls of one rollout fell, by kind of roll and by the unit that it fell on. Luck is
 * nothing on average under any plan, so the part of a score that it explains can be taken out without favouring one.
 */
final class Luck {
    /** Kinds that share a slot are only told apart less well. */
    private static final int SLOTS = 211;
    /** With fewer rollouts than this to judge a kind by, its weight would be a guess. */
    private static final int FEWEST = 30;

    private static final int PASSES = 2;

    private final double[] slots = new double[SLOTS];

    void note(Table<?> table, Roll<?, ?> roll, Outcome outcome) {
        List<Piece> cast = roll.cast().pieces();
        int unit = cast.isEmpty()
                ? 0
                : table.own(cast.get(cast.size() - 1)).badge().unit();
        slots[Math.floorMod(37 * roll.procedure().id().hashCode() + unit, SLOTS)] +=
                outcome.favour() - Judge.favour(roll, roll.side());
    }

    /** For each kind that was often rolled, its luck in each rollout against the mean of that rollout's block. */
    static List<double[]> kinds(List<Luck> rollouts, int block) {
        List<double[]> kinds = new ArrayList<>();
        for (int slot = 0; slot < SLOTS; slot++) {
            double[] kind = new double[rollouts.size()];
            for (int i = 0; i < kind.length; i++) {
                kind[i] = rollouts.get(i).slots[slot];
            }
            centre(kind, block);
            if (Arrays.stream(kind).filter(luck -> Math.abs(luck) > 1e-9).count() > FEWEST) {
                kinds.add(kind);
            }
        }
        return kinds;
    }

    /** Takes from each score the mean of its block, and then all that the kinds of luck account for, by least squares. */
    static void discount(double[] scores, List<double[]> kinds, int block) {
        centre(scores, block);
        for (int pass = 0; pass < PASSES; pass++) {
            for (double[] kind : kinds) {
                double weight = product(scores, kind) / product(kind, kind);
                Arrays.setAll(scores, i -> scores[i] - weight * kind[i]);
            }
        }
    }

    private static void centre(double[] values, int block) {
        for (int first = 0; first < values.length; first += block) {
            double sum = 0;
            for (int i = first; i < first + block; i++) {
                sum += values[i];
            }
            for (int i = first; i < first + block; i++) {
                values[i] -= sum / block;
            }
        }
    }

    private static double product(double[] one, double[] other) {
        double sum = 0;
        for (int i = 0; i < one.length; i++) {
            sum += one[i] * other[i];
        }
        return sum;
    }
}
