package acies.engine.state;

/** The battle as a whole. */
public enum Whole implements Owner {
    BATTLE;

    @Override
    public int row() {
        return 0;
    }

    @Override
    public String id() {
        return "battle";
    }
}
