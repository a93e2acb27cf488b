package acies.rules.simon.tanks.battle;

import acies.engine.state.EnumSlot;
import acies.engine.state.FlagSlot;
import acies.engine.state.IntSlot;
import acies.engine.state.Layout;
import acies.engine.state.Piece;
import acies.engine.state.Side;
import acies.rules.simon.common.CommonSlots;

final class TankSlots {
    /** Where a tank that is off the table has gone. */
    enum Absence {
        NONE,
        IN_REPAIR,
        /** Mended, and waiting for room beside its division. */
        REPAIRED,
        DESTROYED
    }

    static final Layout LAYOUT = CommonSlots.LAYOUT.extend();

    static final EnumSlot<Piece, Absence> ABSENCE = LAYOUT.choice(Piece.class, "absence", Absence.class);
    /** How much of its move a tank has used in this half-bound. */
    static final IntSlot<Piece> SPENT = LAYOUT.number(Piece.class, "move-spent");
    /** Kept on the command vehicle. */
    static final FlagSlot<Piece> FIRED = LAYOUT.flag(Piece.class, "fired");

    static final IntSlot<Side> POINTS = LAYOUT.number(Side.class, "victory-points");

    private TankSlots() {}
}
