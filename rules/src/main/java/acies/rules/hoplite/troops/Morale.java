package acies.rules.hoplite.troops;

/** The morale classes, in the order of the table for news of a lost general. */
public enum Morale {
    A("very steady"),
    Y("wild"),
    B("sound"),
    C("doubtful"),
    D("poor"),
    X("over-eager");

    private final String text;

    Morale(String text) {
        this.text = text;
    }

    public String text() {
        return text;
    }

    public boolean isSteady() {
        return this == A || this == B;
    }

    public boolean isEager() {
        return this == X || this == Y;
    }
}
