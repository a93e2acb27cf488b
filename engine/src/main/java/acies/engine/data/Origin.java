package acies.engine.data;

/** Where a rule comes from. */
public enum Origin {
    /** The source states it. */
    PRINTED,
    /** Rebuilt from damaged text or public notes. */
    INFERRED,
    /** The source is silent and we filled the gap. */
    OURS,
    /** A house rule or a scenario changed it. */
    HOUSE
}
