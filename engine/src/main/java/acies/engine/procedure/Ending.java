package acies.engine.procedure;

/** The end of a fight to the finish. */
public enum Ending implements Listed {
    A("{a} wins", 1),
    B("{b} wins", -1),
    NEITHER("neither side is left", 0),
    STALEMATE("neither side can hurt the other", 0);

    private final Told told;

    Ending(String text, double favour) {
        this.told = Told.of(this, text, favour);
    }

    /** For a fight in which the two are not both left. */
    public static Ending of(boolean aIsLeft, boolean bIsLeft) {
        if (aIsLeft) {
            return A;
        }
        return bIsLeft ? B : NEITHER;
    }

    @Override
    public Told told() {
        return told;
    }
}
