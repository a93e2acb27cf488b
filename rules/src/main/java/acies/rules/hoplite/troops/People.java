package acies.rules.hoplite.troops;

/** Whose army it is, as far as the rules care. */
public enum People {
    GREEK,
    PERSIAN,
    OTHER
}
