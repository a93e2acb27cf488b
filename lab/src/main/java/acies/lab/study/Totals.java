package acies.lab.study;

import acies.lab.stats.Scores;
import acies.lab.stats.Spread;

/** The running totals of one row, by pairs of battles. A pair with a failure is counted, but is in no mean. */
final class Totals {
    /** The points of two wins. */
    static final int PAIR = 4;

    private final int[] ends = new int[Trial.End.values().length];
    final Scores score = new Scores(PAIR);
    final Spread turns = new Spread();
    final Spread lost = new Spread();
    final Spread enemyLost = new Spread();

    /** These are set against the first row's pair on the same seed. */
    final Scores shift = new Scores(2 * PAIR);

    final Spread longer = new Spread();
    private int compared;
    private int diverged;
    private int touchedBattles;
    private long touched;
    private long decided;

    /** The two battles that a row fights on one seed. */
    record Pair(Trial one, Trial other) {
        boolean failed() {
            return one.failed() || other.failed();
        }

        int points() {
            return one.points() + other.points();
        }

        double turns() {
            return (one.turns() + other.turns()) / 2.0;
        }
    }

    void add(Pair pair, Pair first) {
        ends[pair.one().end().ordinal()]++;
        ends[pair.other().end().ordinal()]++;
        if (pair.failed()) {
            return;
        }
        score.add(pair.points());
        turns.add(pair.turns());
        lost.add((pair.one().lost() + pair.other().lost()) / 2);
        enemyLost.add((pair.one().enemyLost() + pair.other().enemyLost()) / 2);
        if (!first.failed()) {
            shift.add(PAIR + pair.points() - first.points());
            longer.add(pair.turns() - first.turns());
            compare(pair.one(), first.one());
            compare(pair.other(), first.other());
        }
    }

    private void compare(Trial trial, Trial first) {
        compared++;
        diverged += trial.signature().equals(first.signature()) ? 0 : 1;
        touchedBattles += trial.touched() > 0 ? 1 : 0;
        touched += trial.touched();
        decided += trial.decided();
    }

    int count(Trial.End end) {
        return ends[end.ordinal()];
    }

    Standing.Reach reach() {
        double battles = Math.max(1, compared);
        return new Standing.Reach(touched / battles, decided / battles, touchedBattles / battles, diverged / battles);
    }
}
