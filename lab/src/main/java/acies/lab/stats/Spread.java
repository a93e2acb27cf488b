package acies.lab.stats;

import org.apache.commons.statistics.distribution.TDistribution;

/** The mean of independent measurements, such as the length of battles, with Student's interval. */
public final class Spread {
    private long size;
    private double mean;
    private double squares;

    public void add(double value) {
        double off = value - mean;
        mean += off / ++size;
        squares += off * (value - mean);
    }

    /** Each end errs with about that risk. Fewer than two measurements have no spread. */
    public Interval interval(double risk) {
        double reach = size < 2
                ? 0
                : TDistribution.of(size - 1.0).inverseSurvivalProbability(risk)
                        * Math.sqrt(squares / (size - 1) / size);
        return new Interval(mean, mean - reach, mean + reach);
    }
}
