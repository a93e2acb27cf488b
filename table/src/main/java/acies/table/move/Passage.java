package acies.table.move;

import acies.table.troops.Stand;

/** Whom movers may go through. Leaders never stand in anyone's way, and pass over their friends. */
public interface Passage {
    Passage SOLID = (mover, other) -> false;
    Passage FRIENDS = (mover, other) -> !mover.isEnemyOf(other);

    /** Whether the mover may go through the other. It may never stop on it. */
    boolean passes(Stand mover, Stand other);

    /** How far short of an enemy the mover stops. */
    default int clearance() {
        return 0;
    }

    /** The same passage, stopping short of enemies so that no fight starts by accident. */
    default Passage keeping(int distance) {
        Passage inner = this;
        return new Passage() {
            @Override
            public boolean passes(Stand mover, Stand other) {
                return inner.passes(mover, other);
            }

            @Override
            public int clearance() {
                return distance;
            }
        };
    }
}
