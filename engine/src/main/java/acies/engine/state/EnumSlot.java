package acies.engine.state;

import java.util.List;

/** One of an enum's constants, at first the first. */
public record EnumSlot<O extends Owner, E extends Enum<E>>(Class<O> owner, Bits bits, List<E> constants) {}
