package acies.rules.hosts.troops;

/** The special rule that a company fights under. In a roll, {@code LEGION} means a legion that is in lines. */
public enum Special {
    NONE,
    LEGION,
    BARBARIAN,
    CATAPHRACT,
    /** The cataphracts of a barbarian army. */
    BARBARIAN_CATAPHRACT;

    public boolean isBarbarian() {
        return this == BARBARIAN || this == BARBARIAN_CATAPHRACT;
    }

    public boolean isCataphract() {
        return this == CATAPHRACT || this == BARBARIAN_CATAPHRACT;
    }
}
