package acies.engine.procedure;

import acies.engine.data.Words;

/** The end of a fight to the finish. */
public enum Ending implements Outcome {
    A("{a} wins", 1),
    B("{b} wins", -1),
    NEITHER("neither side is left", 0),
    STALEMATE("neither side can hurt the other", 0);

    private final String text;
    private final double favour;

    Ending(String text, double favour) {
        this.text = text;
        this.favour = favour;
    }

    /** For a fight in which the two are not both left. */
    public static Ending of(boolean aIsLeft, boolean bIsLeft) {
        if (aIsLeft) {
            return A;
        }
        return bIsLeft ? B : NEITHER;
    }

    @Override
    public String id() {
        return Words.id(this);
    }

    @Override
    public String text() {
        return text;
    }

    @Override
    public double favour() {
        return favour;
    }
}
