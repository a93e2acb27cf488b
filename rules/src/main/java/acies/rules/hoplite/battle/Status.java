package acies.rules.hoplite.battle;

/** What a unit's morale lets it do. */
enum Status {
    STEADY,
    /** Must advance to contact. */
    EAGER,
    /** Halted by a morale test. */
    HALTED,
    /** Halted by shooting or by a round of combat. */
    CHECKED,
    RETIRING,
    ROUTING,
    PURSUING;

    boolean isHalted() {
        return this == HALTED || this == CHECKED;
    }

    boolean givesGround() {
        return this == RETIRING || this == ROUTING;
    }
}
