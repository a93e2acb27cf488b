package acies.table.troops;

/** How a general weighs his own losses against the enemy's. */
public enum Temperament {
    RASH,
    STEADY,
    CAUTIOUS
}
