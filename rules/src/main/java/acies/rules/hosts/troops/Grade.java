package acies.rules.hosts.troops;

/** From worst to best. */
public enum Grade {
    LEVY,
    REGULAR,
    ELITE
}
