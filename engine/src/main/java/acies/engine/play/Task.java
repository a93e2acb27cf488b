package acies.engine.play;

import acies.engine.state.Agenda;
import acies.engine.state.Piece;
import acies.engine.state.Side;
import java.util.List;

/** The arguments that a step was put on the agenda with. Asking for one that was not given is a bug. */
public final class Task<P extends Piece> {
    private final Agenda.Entry entry;
    private final List<P> pieces;

    Task(Agenda.Entry entry, List<P> pieces) {
        this.entry = entry;
        this.pieces = pieces;
    }

    public Side side() {
        return Side.BOTH.get(entry.side());
    }

    public P piece() {
        return pieces.get(entry.piece());
    }

    public P other() {
        return pieces.get(entry.other());
    }

    public int value() {
        return entry.value();
    }
}
