package acies.rules.hosts.troops;

/** Foot are the infantry of the rules. Elephants and chariots are mounted. */
public enum Arm {
    FOOT,
    MOUNTED,
    ENGINE
}
