package acies.engine.state;

import org.jspecify.annotations.Nullable;

/** What never changes about something on the table. All that changes is in slots. Compared by identity. */
public non-sealed class Piece implements Owner {
    static final int FIRST_ROW = 3;

    private final int index;
    private final String id;
    private final Side side;
    private final String name;

    public Piece(int index, String id, Side side, String name) {
        this.index = index;
        this.id = id;
        this.side = side;
        this.name = name;
    }

    /** Its place in the battle's list of pieces. */
    public final int index() {
        return index;
    }

    @Override
    public final int row() {
        return FIRST_ROW + index;
    }

    @Override
    public final String id() {
        return id;
    }

    public final Side side() {
        return side;
    }

    public final String name() {
        return name;
    }

    public final boolean isEnemyOf(Piece other) {
        return side != other.side;
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return this == other;
    }

    /** Not the identity hash, which would make the order of a set differ from run to run. */
    @Override
    public final int hashCode() {
        return index;
    }

    @Override
    public String toString() {
        return name + " (" + id + ")";
    }
}
