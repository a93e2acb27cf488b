package acies.rules.spqr.troops;

/** How good a general is at getting his army to move. */
public enum Quality {
    POOR,
    AVERAGE,
    INSPIRING
}
