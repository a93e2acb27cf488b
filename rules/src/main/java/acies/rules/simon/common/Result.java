package acies.rules.simon.common;

import acies.engine.procedure.Outcome;

/** An outcome that is no more than its name. */
public record Result(String id, String text, double favour) implements Outcome {}
