package acies.rules.hosts.procedure;

import acies.engine.procedure.Outcome;

/** An outcome of a roll that has only a few. */
public record Result(String id, String text, double favour) implements Outcome {}
