package acies.rules.spqr.procedure;

import acies.engine.procedure.Outcome;

/** A number of tempo points, gained or paid. */
public record Points(int points, boolean paid) implements Outcome {
    private static final double MANY = 20;

    @Override
    public String id() {
        return Integer.toString(points);
    }

    @Override
    public String text() {
        return points + (points == 1 ? " tempo point" : " tempo points");
    }

    @Override
    public double favour() {
        return (paid ? -1 : 1) * points / (points + MANY);
    }
}
