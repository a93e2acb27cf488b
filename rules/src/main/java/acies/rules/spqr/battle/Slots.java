package acies.rules.spqr.battle;

import acies.engine.state.EnumSlot;
import acies.engine.state.FlagSlot;
import acies.engine.state.IntSlot;
import acies.engine.state.Layout;
import acies.engine.state.Piece;
import acies.engine.state.PieceSlot;
import acies.engine.state.Side;
import acies.engine.state.Whole;
import acies.rules.spqr.procedure.ArmyMorale;
import acies.table.troops.Table;

/** All that changes in a battle, beyond where things stand. */
final class Slots {
    enum Holder {
        NOBODY,
        A,
        B
    }

    static final Layout LAYOUT = Table.LAYOUT.extend();

    static final EnumSlot<Whole, Holder> TEMPO = LAYOUT.choice(Whole.class, "tempo", Holder.class);

    static final IntSlot<Side> POINTS = LAYOUT.number(Side.class, "tempo-points");
    static final IntSlot<Side> BID = LAYOUT.secret(Side.class, "bid");
    static final EnumSlot<Side, ArmyMorale.Level> MORALE = LAYOUT.choice(Side.class, "morale", ArmyMorale.Level.class);

    static final IntSlot<Piece> OFFICER_POINTS = LAYOUT.number(Piece.class, "tempo-points");
    /** What a cautious officer will not spend on orders this turn. */
    static final IntSlot<Piece> KEPT_BACK = LAYOUT.number(Piece.class, "kept-back");

    static final FlagSlot<Piece> ALLOTTED = LAYOUT.flag(Piece.class, "allotted");

    static final EnumSlot<Piece, Standing> ORDER = LAYOUT.choice(Piece.class, "order", Standing.class);
    static final IntSlot<Piece> SHAKEN = LAYOUT.number(Piece.class, "shaken");
    static final IntSlot<Piece> TERRAIN_SHAKEN = LAYOUT.number(Piece.class, "terrain-shaken");
    static final FlagSlot<Piece> ROUTING = LAYOUT.flag(Piece.class, "routing");
    static final FlagSlot<Piece> HALTED = LAYOUT.flag(Piece.class, "halted");
    static final FlagSlot<Piece> COLUMN = LAYOUT.flag(Piece.class, "column");
    /** The routers that it pursues. */
    static final PieceSlot<Piece> QUARRY = LAYOUT.piece(Piece.class, "quarry");

    /** It may still move in this phase. */
    static final FlagSlot<Piece> READY = LAYOUT.flag(Piece.class, "ready");
    /** Its order for this phase has been paid for. */
    static final FlagSlot<Piece> ORDERED = LAYOUT.flag(Piece.class, "ordered");
    /** It has moved this turn. */
    static final FlagSlot<Piece> MOVED = LAYOUT.flag(Piece.class, "moved");
    /** The first base of the force that it charges or meets the enemy with. */
    static final PieceSlot<Piece> FORCE = LAYOUT.piece(Piece.class, "force");

    static final FlagSlot<Piece> CHARGING = LAYOUT.flag(Piece.class, "charging");
    /** The enemy that its player has picked for it to shoot at. */
    static final PieceSlot<Piece> MARK = LAYOUT.piece(Piece.class, "mark");

    /** The enemy that it last fought, while they stay in contact. */
    static final PieceSlot<Piece> FOE = LAYOUT.piece(Piece.class, "foe");
    /** The enemy that it has just beaten, and may go after. */
    static final PieceSlot<Piece> BEATEN = LAYOUT.piece(Piece.class, "beaten");

    static final FlagSlot<Piece> FOLLOWING_UP = LAYOUT.flag(Piece.class, "following-up");
    /** It may still try to rally this turn. */
    static final FlagSlot<Piece> MAY_RALLY = LAYOUT.flag(Piece.class, "may-rally");

    private Slots() {}
}
