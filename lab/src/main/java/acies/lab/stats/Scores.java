package acies.lab.stats;

import java.util.function.DoublePredicate;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * Independent scores, each a whole number of points out of the same total, and what they say of their mean as a share.
 *
 * <p>The tests are by betting (Waudby-Smith and Ramdas). A gambler stakes a fixed share of his purse on each score
 * beating a mark. If the true mean does not beat it, the chance that his purse <em>ever</em> grows k-fold is at most
 * 1/k (Ville), so the purse may be looked at after every score. We average over many stakes.
 */
public final class Scores {
    private static final int STAKES = 200;
    private static final int HALVINGS = 24;

    private final long[] counts;
    private long size;

    public Scores(int outOf) {
        this.counts = new long[outOf + 1];
    }

    public void add(int points) {
        counts[points]++;
        size++;
    }

    public long size() {
        return size;
    }

    public double mean() {
        return size == 0 ? 0.5 : moment(0, 1) / size;
    }

    /** Whether the mean is shown to be above the mark. However often it is asked, it errs with at most that risk. */
    public boolean isAbove(double mark, double risk) {
        return purse(mark, false) >= 1 / risk;
    }

    public boolean isBelow(double mark, double risk) {
        return purse(1 - mark, true) >= 1 / risk;
    }

    /** An interval that holds whenever and for whatever reason the run was stopped. Each end errs with that risk. */
    public Interval atAnyTime(double risk) {
        return new Interval(mean(), edge(0, mark -> isAbove(mark, risk)), edge(1, mark -> isBelow(mark, risk)));
    }

    /**
     * A narrower interval, for a number of scores that was fixed beforehand. It is Student's, with a lowest and a
     * highest score added as Agresti and Coull do, so that a run of equal scores does not pass for certainty.
     */
    public Interval atFixedSize(double risk) {
        double padded = size + 2.0;
        double centre = (moment(0, 1) + 1) / padded;
        double squares = moment(centre, 2) + centre * centre + (1 - centre) * (1 - centre);
        double reach = TDistribution.of(padded - 1).inverseSurvivalProbability(risk)
                * Math.sqrt(squares / (padded - 1) / padded);
        return new Interval(mean(), Math.max(0, centre - reach), Math.min(1, centre + reach));
    }

    private double moment(double about, int power) {
        double sum = 0;
        for (int points = 0; points < counts.length; points++) {
            sum += counts[points] * StrictMath.pow(share(points) - about, power);
        }
        return sum;
    }

    private double share(int points) {
        return points / (counts.length - 1.0);
    }

    /** The mark furthest from this end of the scale that is still ruled out. */
    private double edge(double end, DoublePredicate ruledOut) {
        double out = end;
        double in = mean();
        for (int i = 0; i < HALVINGS; i++) {
            double middle = (out + in) / 2;
            if (ruledOut.test(middle)) {
                out = middle;
            } else {
                in = middle;
            }
        }
        return out;
    }

    private double purse(double mark, boolean reversed) {
        double purse = 0;
        for (int i = 0; i < STAKES; i++) {
            // Bold stakes, which settle a clear case soonest, weigh most; timid ones lie close, for long runs.
            double from = StrictMath.pow((double) i / STAKES, 2);
            double to = StrictMath.pow((i + 1.0) / STAKES, 2);
            double stake = 1 - StrictMath.pow(1 - (from + to) / 2, 2);
            double growth = 0;
            for (int points = 0; points < counts.length; points++) {
                double score = reversed ? 1 - share(points) : share(points);
                growth += counts[points] == 0 ? 0 : counts[points] * StrictMath.log1p(stake * (score / mark - 1));
            }
            purse += (to - from) * StrictMath.exp(growth);
        }
        return purse;
    }
}
