package acies.rules.hoplite.battle;

import acies.engine.state.EnumSlot;
import acies.engine.state.FlagSlot;
import acies.engine.state.IntSlot;
import acies.engine.state.Layout;
import acies.engine.state.Piece;
import acies.engine.state.PieceSlot;
import acies.engine.state.Side;
import acies.engine.state.Whole;
import acies.rules.hoplite.troops.Personality;
import acies.table.troops.Table;

/** All that changes in a battle. A slot named "at" holds the clock when something last happened, or 0. */
final class Slots {
    static final Layout LAYOUT = Table.LAYOUT.extend();

    /** Counts the sides' turns: two to a turn. */
    static final IntSlot<Whole> CLOCK = LAYOUT.number(Whole.class, "clock");

    static final FlagSlot<Whole> B_FIRST = LAYOUT.flag(Whole.class, "b-first");
    static final FlagSlot<Whole> DUELLED = LAYOUT.flag(Whole.class, "duelled");

    static final EnumSlot<Side, Personality> CHARACTER = LAYOUT.choice(Side.class, "character", Personality.class);
    static final FlagSlot<Side> UNHORSED = LAYOUT.flag(Side.class, "unhorsed");
    static final FlagSlot<Side> LAMED = LAYOUT.flag(Side.class, "lamed");
    static final FlagSlot<Side> UNAVENGED = LAYOUT.flag(Side.class, "unavenged");
    static final IntSlot<Side> SPARED_IN_TURN = LAYOUT.number(Side.class, "spared-in-turn");
    static final FlagSlot<Side> AFTER_ROUT = LAYOUT.flag(Side.class, "after-rout");
    static final FlagSlot<Side> AFTER_REVENGE = LAYOUT.flag(Side.class, "after-revenge");

    static final IntSlot<Piece> BASES = LAYOUT.number(Piece.class, "bases");
    static final IntSlot<Piece> FILES = LAYOUT.number(Piece.class, "files");
    static final IntSlot<Piece> ABILITY = LAYOUT.number(Piece.class, "ability");
    static final FlagSlot<Piece> OTHER_ORDER = LAYOUT.flag(Piece.class, "other-order");
    static final FlagSlot<Piece> DISORGANISED = LAYOUT.flag(Piece.class, "disorganised");
    static final EnumSlot<Piece, Status> STATUS = LAYOUT.choice(Piece.class, "status", Status.class);
    static final IntSlot<Piece> STATUS_AT = LAYOUT.number(Piece.class, "status-at");
    static final IntSlot<Piece> RETIREMENTS = LAYOUT.number(Piece.class, "retirements");
    static final IntSlot<Piece> FORCED_ADVANCES = LAYOUT.number(Piece.class, "forced-advances");

    /** Whether it has had its order in this phase. */
    static final FlagSlot<Piece> ORDERED = LAYOUT.flag(Piece.class, "ordered");

    /** Thousandths of this turn's move. */
    static final IntSlot<Piece> SPENT = LAYOUT.number(Piece.class, "spent");

    /** How far it has gone since its own turn began. */
    static final IntSlot<Piece> MOVED = LAYOUT.number(Piece.class, "moved");

    static final IntSlot<Piece> BUSY_AT = LAYOUT.number(Piece.class, "busy-at");
    static final IntSlot<Piece> ADVANCED_AT = LAYOUT.number(Piece.class, "advanced-at");
    static final IntSlot<Piece> REFORMED_AT = LAYOUT.number(Piece.class, "reformed-at");
    static final IntSlot<Piece> EVADED_AT = LAYOUT.number(Piece.class, "evaded-at");
    static final IntSlot<Piece> RETIRED_AT = LAYOUT.number(Piece.class, "retired-at");
    static final IntSlot<Piece> FOUGHT_AT = LAYOUT.number(Piece.class, "fought-at");
    static final IntSlot<Piece> SHOT_BACK_AT = LAYOUT.number(Piece.class, "shot-back-at");
    static final IntSlot<Piece> PURSUIT_TESTED_AT = LAYOUT.number(Piece.class, "pursuit-tested-at");

    static final FlagSlot<Piece> MAY_CHARGE = LAYOUT.flag(Piece.class, "may-charge");
    static final PieceSlot<Piece> CHARGING = LAYOUT.piece(Piece.class, "charging");
    static final PieceSlot<Piece> AIMING = LAYOUT.piece(Piece.class, "aiming");
    static final PieceSlot<Piece> QUARRY = LAYOUT.piece(Piece.class, "quarry");
    static final PieceSlot<Piece> FOE = LAYOUT.piece(Piece.class, "foe");
    static final IntSlot<Piece> ROUNDS = LAYOUT.number(Piece.class, "rounds");
    static final IntSlot<Piece> PUSHED_BACK = LAYOUT.number(Piece.class, "pushed-back");

    /** Has cause to test in the next morale phase. */
    static final FlagSlot<Piece> OWES_TEST = LAYOUT.flag(Piece.class, "owes-test");

    /** Is in the batch of tests about to be taken. */
    static final FlagSlot<Piece> TESTING = LAYOUT.flag(Piece.class, "testing");

    static final IntSlot<Piece> TESTED_AT = LAYOUT.number(Piece.class, "tested-at");
    static final FlagSlot<Piece> WAS_THREATENED = LAYOUT.flag(Piece.class, "was-threatened");
    static final FlagSlot<Piece> HAS_CHARGED = LAYOUT.flag(Piece.class, "has-charged");
    static final FlagSlot<Piece> WAS_CHARGED = LAYOUT.flag(Piece.class, "was-charged");
    static final FlagSlot<Piece> WAS_SHOT_AT = LAYOUT.flag(Piece.class, "was-shot-at");

    static final FlagSlot<Piece> HEARD = LAYOUT.flag(Piece.class, "heard");
    static final FlagSlot<Piece> FREE_RALLY = LAYOUT.flag(Piece.class, "free-rally");
    static final IntSlot<Piece> FEARLESS_UNTIL = LAYOUT.number(Piece.class, "fearless-until");

    private Slots() {}
}
