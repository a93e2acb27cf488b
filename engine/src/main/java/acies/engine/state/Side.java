package acies.engine.state;

import java.util.List;

public enum Side implements Owner {
    A,
    B;

    public static final List<Side> BOTH = List.of(A, B);

    public Side enemy() {
        return this == A ? B : A;
    }

    /** The first for side a, the second for side b. */
    public <T> T of(T forA, T forB) {
        return this == A ? forA : forB;
    }

    @Override
    public int row() {
        return 1 + ordinal();
    }

    @Override
    public String id() {
        return of("a", "b");
    }
}
