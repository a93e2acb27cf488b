package acies.app.umpire.wire;

/** What one of the ruleset's units of length measures on the players' table, in mm, cm or in. */
public record Measure(double size, String unit) {}
