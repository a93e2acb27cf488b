package acies.app.workshop.wire;

/** How bots fared in a scenario. */
public record Balance(int battles, Share a, Share b, Share draw, double turns) {
    /** From 0 to 1, with its 95% interval. */
    public record Share(double share, double low, double high) {}
}
