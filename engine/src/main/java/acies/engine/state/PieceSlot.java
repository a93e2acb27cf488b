package acies.engine.state;

/** A piece, at first none. */
public record PieceSlot<O extends Owner>(Class<O> owner, Bits bits) {}
