package acies.table.troops;

/** What a piece is for, in terms that hold in any ruleset. Deployment and the bots go by it. */
public enum Role {
    /** Holds the line and fights hand to hand. */
    LINE,
    /** Holds the line and fights by shooting. */
    MISSILE,
    /** Screens, shoots and keeps out of reach. */
    LIGHT,
    HORSE,
    LIGHT_HORSE,
    ARTILLERY,
    /** Takes up no room: troops pass over him, and he may stand on or ride with friends. */
    LEADER;

    public boolean isLight() {
        return this == LIGHT || this == LIGHT_HORSE;
    }

    public boolean isMounted() {
        return this == HORSE || this == LIGHT_HORSE;
    }
}
