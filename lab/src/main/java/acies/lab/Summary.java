package acies.lab;

import acies.engine.dice.SeededDice;
import acies.engine.state.Side;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The totals of a batch, in a fixed amount of memory. Rates and means are of the battles that were fought to an end. */
public final class Summary {
    /** Failures past so many are counted but not listed. */
    public static final int LISTED_FAILURES = 1000;

    private final List<Result.Failed> failures = new ArrayList<>();
    private final int[] wins = new int[2];
    private final long[] pieces = new long[2];
    private final double[] peril = new double[2];
    private int fought;
    private int failed;
    private int nightfall;
    private long turns;
    private long signature;

    Summary() {}

    void add(Result result) {
        if (result instanceof Result.Fought battle) {
            count(battle);
        } else if (result instanceof Result.Failed failure && ++failed <= LISTED_FAILURES) {
            failures.add(failure);
        }
        signature = SeededDice.derive(signature, result instanceof Result.Fought battle ? battle.signature() : 0);
    }

    private void count(Result.Fought battle) {
        fought++;
        turns += battle.turns();
        nightfall += battle.nightfall() ? 1 : 0;
        for (Side side : Side.BOTH) {
            Result.Showing showing = side.of(battle.a(), battle.b());
            wins[side.ordinal()] += battle.verdict().winner() == side ? 1 : 0;
            pieces[side.ordinal()] += showing.pieces();
            peril[side.ordinal()] += showing.peril();
        }
    }

    /** Failed ones included. */
    public int battles() {
        return fought + failed;
    }

    /** A side's wins; for null, the draws. */
    public Rate wins(@Nullable Side side) {
        return new Rate(side == null ? fought - wins[0] - wins[1] : wins[side.ordinal()], fought);
    }

    public Rate nightfall() {
        return new Rate(nightfall, fought);
    }

    public double meanTurns() {
        return mean((double) turns);
    }

    public double meanPieces(Side side) {
        return mean((double) pieces[side.ordinal()]);
    }

    public double meanPeril(Side side) {
        return mean(peril[side.ordinal()]);
    }

    private double mean(double total) {
        return total / Math.max(1, fought);
    }

    public int failed() {
        return failed;
    }

    public List<Result.Failed> failures() {
        return List.copyOf(failures);
    }

    /** A digest of every battle's last position, in order. */
    public long signature() {
        return signature;
    }
}
