package acies.rules.hoplite.procedure;

/** The situation of a roll that depends on nothing. */
public record Unasked() {}
