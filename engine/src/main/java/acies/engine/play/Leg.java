package acies.engine.play;

/**
 * One stretch of a move, measured from where the movers stand and face. Distances are in micrometres and angles in
 * tenths of a degree, clockwise.
 */
public record Leg(Kind kind, int amount, int aside) {
    public enum Kind {
        /** Straight, by {@code amount} ahead and {@code aside} to the right. */
        GO,
        /** About the front corner on the inside of the wheel. */
        WHEEL,
        /** Each piece turns where it stands. */
        TURN,
        /** The whole body turns about its centre. */
        PIVOT
    }

    public static Leg ahead(int distance) {
        return new Leg(Kind.GO, distance, 0);
    }

    public static Leg go(int ahead, int aside) {
        return new Leg(Kind.GO, ahead, aside);
    }

    public static Leg wheel(int angle) {
        return new Leg(Kind.WHEEL, angle, 0);
    }

    public static Leg turn(int angle) {
        return new Leg(Kind.TURN, angle, 0);
    }

    public static Leg pivot(int angle) {
        return new Leg(Kind.PIVOT, angle, 0);
    }

    public boolean isStraightAhead() {
        return kind == Kind.GO && aside == 0 && amount >= 0;
    }

    /** How far a straight leg goes; 0 for the others. */
    public int length() {
        if (kind != Kind.GO) {
            return 0;
        }
        return aside == 0 ? Math.abs(amount) : (int) Math.sqrt((double) amount * amount + (double) aside * aside);
    }
}
