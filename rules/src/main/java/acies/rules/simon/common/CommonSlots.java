package acies.rules.simon.common;

import acies.engine.state.FlagSlot;
import acies.engine.state.IntSlot;
import acies.engine.state.Layout;
import acies.engine.state.Piece;
import acies.engine.state.Side;
import acies.table.troops.Table;

/** The state that both games keep. Each game's layout extends this one. */
public final class CommonSlots {
    public static final Layout LAYOUT = Table.LAYOUT.extend();

    static final FlagSlot<Side> MOVES_FIRST = LAYOUT.flag(Side.class, "moves-first");
    static final IntSlot<Piece> CROSSED = LAYOUT.number(Piece.class, "boxes-crossed");

    private CommonSlots() {}
}
