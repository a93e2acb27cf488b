package acies.table.geometry;

/** An edge of a base, or the ground that it looks out on. */
public enum Aspect {
    FRONT,
    RIGHT,
    REAR,
    LEFT;

    public boolean isFlank() {
        return this == RIGHT || this == LEFT;
    }

    /** The bearing out from this edge. */
    public int bearing(int facing) {
        return Facing.normal(facing + ordinal() * Facing.QUARTER);
    }
}
