package acies.rules.hosts.battle;

import acies.engine.state.EnumSlot;
import acies.engine.state.FlagSlot;
import acies.engine.state.IntSlot;
import acies.engine.state.Layout;
import acies.engine.state.Piece;
import acies.engine.state.PieceSlot;
import acies.engine.state.State;
import acies.rules.hosts.procedure.Obedience;
import acies.table.troops.Table;

/** All that changes in a battle besides places. All but the hits last for one side's turn. */
final class Slots {
    static final Layout LAYOUT = Table.LAYOUT.extend();
    static final IntSlot<Piece> HITS = LAYOUT.number(Piece.class, "hits");
    static final FlagSlot<Piece> RALLIED = LAYOUT.flag(Piece.class, "rallied");
    static final FlagSlot<Piece> MOVED = LAYOUT.flag(Piece.class, "moved");
    static final FlagSlot<Piece> CHARGED = LAYOUT.flag(Piece.class, "charged");
    static final FlagSlot<Piece> SHOT = LAYOUT.flag(Piece.class, "shot");
    static final EnumSlot<Piece, Obedience> OBEDIENCE = LAYOUT.choice(Piece.class, "obedience", Obedience.class);

    /** The first of the winners that it may follow up with. */
    static final PieceSlot<Piece> FOLLOWS = LAYOUT.piece(Piece.class, "follows-with");

    private Slots() {}

    static void refresh(State state, Piece piece) {
        state.set(RALLIED, piece, false);
        state.set(MOVED, piece, false);
        state.set(CHARGED, piece, false);
        state.set(SHOT, piece, false);
        state.set(OBEDIENCE, piece, Obedience.OBEYS);
        state.set(FOLLOWS, piece, null);
    }
}
