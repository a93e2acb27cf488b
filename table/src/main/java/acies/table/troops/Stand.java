package acies.table.troops;

import acies.engine.state.Piece;

/** A piece that stands on the table. A ruleset extends it with its troops' unchanging qualities. */
public class Stand extends Piece {
    private final Badge badge;
    private final Role role;

    public Stand(Badge badge) {
        this(badge, badge.name());
    }

    /** With a name that tells it from the rest of its unit. */
    protected Stand(Badge badge, String name) {
        super(badge.index(), badge.id(), badge.side(), name);
        this.badge = badge;
        this.role = badge.role();
    }

    public final Badge badge() {
        return badge;
    }

    public final Role role() {
        return role;
    }

    public final boolean isLeader() {
        return role == Role.LEADER;
    }
}
