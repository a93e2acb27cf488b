package acies.table.ground;

/** How the bare table looks. It has no effect on play. */
public enum Soil {
    GRASS,
    DRY,
    SAND
}
