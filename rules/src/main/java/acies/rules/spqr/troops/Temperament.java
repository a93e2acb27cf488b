package acies.rules.spqr.troops;

/** What an officer will do with his tempo points. */
public enum Temperament {
    RASH,
    STEADY,
    CAUTIOUS
}
