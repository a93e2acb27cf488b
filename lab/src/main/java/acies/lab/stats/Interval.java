package acies.lab.stats;

/** An estimate, and the range that the truth lies in. */
public record Interval(double value, double low, double high) {
    public boolean excludes(double point) {
        return low > point || high < point;
    }

    /** The same on a scale that runs from {@code zero} to {@code one}. */
    public Interval scaled(double zero, double one) {
        double span = one - zero;
        return new Interval(zero + value * span, zero + low * span, zero + high * span);
    }
}
