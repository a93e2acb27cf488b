package acies.engine.state;

/** A whole number, at first 0. */
public record IntSlot<O extends Owner>(Class<O> owner, int column) {}
