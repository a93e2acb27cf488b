package acies.rules.hoplite.troops;

/** The order that troops stand in. */
public enum Spacing {
    CLOSE,
    NORMAL,
    OPEN
}
