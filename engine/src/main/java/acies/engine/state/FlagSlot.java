package acies.engine.state;

/** A flag, at first false. */
public record FlagSlot<O extends Owner>(Class<O> owner, Bits bits) {}
