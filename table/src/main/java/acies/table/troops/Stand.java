package acies.table.troops;

import acies.engine.state.Piece;

/** A piece that stands on the table. A ruleset extends it with its troops' unchanging qualities. */
public class Stand extends Piece {
    private final Badge badge;
    private final Role role;

    public Stand(Badge badge) {
        super(badge.index(), badge.id(), badge.side(), badge.name());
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
