package acies.table.umpire;

/** What the umpire, playing a side, would have a group do. */
public enum Intent {
    CHARGE("charge the nearest enemy"),
    ADVANCE("advance a full move on the nearest enemy"),
    HOLD("hold their ground"),
    SKIRMISH("keep their distance and shoot at the nearest enemy"),
    RALLY("stand and recover");

    private final String text;

    Intent(String text) {
        this.text = text;
    }

    public String text() {
        return text;
    }
}
