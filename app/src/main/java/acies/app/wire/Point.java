package acies.app.wire;

/** A place on the table. An outline is a list of these, closed by joining the last to the first. */
public record Point(double x, double y) {}
