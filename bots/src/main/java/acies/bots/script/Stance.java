package acies.bots.script;

/** What a plan tells one body of troops to do. */
public enum Stance {
    /** As {@code drill} would, under the scenario's plan. */
    USUAL("follow the plan"),
    ADVANCE("advance"),
    /** Goes straight ahead, and attacks only at good odds. */
    MARCH("march straight on"),
    RUSH("go straight in"),
    /** Attacks only at good odds. */
    GUARD("hold their ground"),
    /** Comes up to just outside the enemy's reach, so as to strike first. */
    STAND_OFF("keep just out of reach"),
    WITHDRAW("fall back"),
    ENVELOP("go round the flank"),
    /** Makes for a hill or cover. */
    GROUND("take the good ground"),
    GO_FOR("go for the enemy's"),
    SHIFT("shift their ground");

    private final String words;

    Stance(String words) {
        this.words = words;
    }

    /** Finishes a sentence whose subject is some troops. */
    public String words() {
        return words;
    }

    /** Whether it puts off the fight. */
    public boolean isPassive() {
        return this == GUARD || this == STAND_OFF || this == WITHDRAW || this == GROUND || this == SHIFT;
    }
}
