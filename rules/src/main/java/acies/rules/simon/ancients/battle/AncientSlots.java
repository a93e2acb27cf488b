package acies.rules.simon.ancients.battle;

import acies.engine.state.FlagSlot;
import acies.engine.state.IntSlot;
import acies.engine.state.Layout;
import acies.engine.state.Piece;
import acies.engine.state.PieceSlot;
import acies.engine.state.Side;
import acies.rules.simon.common.CommonSlots;

final class AncientSlots {
    static final Layout LAYOUT = CommonSlots.LAYOUT.extend();

    static final IntSlot<Side> CONTROL_FACTOR = LAYOUT.number(Side.class, "control-factor");
    static final IntSlot<Piece> CONTROL = LAYOUT.number(Piece.class, "control");
    static final IntSlot<Piece> STANDS_LOST = LAYOUT.number(Piece.class, "stands-lost");
    /** A light unit has a target for as long as it is out in front of its line. */
    static final PieceSlot<Piece> TARGET = LAYOUT.piece(Piece.class, "target");

    /** It has dashed, tried to drive off or moved in this half-bound. */
    static final FlagSlot<Piece> ACTED = LAYOUT.flag(Piece.class, "acted");

    static final FlagSlot<Piece> DRESSED = LAYOUT.flag(Piece.class, "dressed");
    static final FlagSlot<Piece> MUST_TEST = LAYOUT.flag(Piece.class, "must-test");

    private AncientSlots() {}
}
