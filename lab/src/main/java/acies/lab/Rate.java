package acies.lab;

import org.apache.commons.statistics.distribution.BetaDistribution;

/** How often something happened, with its 95% Clopper-Pearson interval, which holds however few the battles. */
public record Rate(int count, int outOf) {
    private static final double TAIL = 0.025;

    public double share() {
        return (double) count / Math.max(1, outOf);
    }

    public double low() {
        return count == 0 ? 0 : BetaDistribution.of(count, outOf - count + 1.0).inverseCumulativeProbability(TAIL);
    }

    public double high() {
        return 1 - new Rate(outOf - count, outOf).low();
    }
}
