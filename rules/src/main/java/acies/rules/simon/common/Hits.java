package acies.rules.simon.common;

import acies.engine.procedure.Outcome;
import java.util.List;

/** The outcome of a unit's fire. */
public enum Hits implements Outcome {
    NONE("no hit on {target}"),
    ONE("one hit on {target}"),
    TWO("two hits on {target}"),
    THREE("three hits on {target}");

    private static final List<Hits> BY_COUNT = List.of(values());

    private final String text;

    Hits(String text) {
        this.text = text;
    }

    public static Hits of(int count) {
        return BY_COUNT.get(count);
    }

    public int count() {
        return BY_COUNT.indexOf(this);
    }

    @Override
    public String id() {
        return Integer.toString(count());
    }

    @Override
    public String text() {
        return text;
    }

    @Override
    public double favour() {
        return (double) count() / Percentile.MOST_HITS;
    }
}
