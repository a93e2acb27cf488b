package acies.rules.hoplite.battle;

import acies.engine.state.IntSlot;
import acies.engine.state.Piece;
import acies.engine.state.PieceSlot;
import acies.engine.state.State;
import acies.engine.state.Whole;
import acies.rules.hoplite.troops.ClassCode;
import acies.rules.hoplite.troops.TroopType;
import acies.rules.hoplite.troops.Troops;
import acies.table.troops.Table;
import org.jspecify.annotations.Nullable;

/** What each unit now is: its card, as the battle has changed it. */
final class Units {
    private final State state;
    private final Table<Unit> table;
    private final Troops troops;

    Units(State state, Table<Unit> table, Troops troops) {
        this.state = state;
        this.table = table;
        this.troops = troops;
    }

    TroopType type(Unit unit) {
        return state.is(Slots.OTHER_ORDER, unit) ? troops.otherOrder(unit.card.type()) : unit.card.type();
    }

    boolean isOpen(Unit unit) {
        return type(unit).isOpen();
    }

    ClassCode code(Unit unit) {
        return unit.card.code().fightingAt(state.get(Slots.ABILITY, unit));
    }

    int bases(Unit unit) {
        return state.get(Slots.BASES, unit);
    }

    int files(Unit unit) {
        return state.get(Slots.FILES, unit);
    }

    int ranks(Unit unit) {
        return Shape.ranks(bases(unit), files(unit));
    }

    Status status(Unit unit) {
        return state.get(Slots.STATUS, unit);
    }

    boolean routs(Unit unit) {
        return status(unit) == Status.ROUTING;
    }

    void set(Unit unit, Status status) {
        state.set(Slots.STATUS, unit, status);
        stamp(Slots.STATUS_AT, unit);
    }

    boolean isDisorganised(Unit unit) {
        return state.is(Slots.DISORGANISED, unit);
    }

    /** Beaten in combat or driven back by shooting, and not yet over it. */
    boolean isPushedBack(Unit unit) {
        return state.get(Slots.PUSHED_BACK, unit) > 0 || since(Slots.SHOT_BACK_AT, unit) <= 2;
    }

    boolean isFearless(Unit unit) {
        return state.get(Slots.FEARLESS_UNTIL, unit) > clock();
    }

    /** The unit in a slot, if it is still on the table. */
    @Nullable
    Unit in(PieceSlot<Piece> slot, Unit unit) {
        Piece other = state.get(slot, unit);
        return other == null || !table.has(other) ? null : table.own(other);
    }

    int clock() {
        return state.get(Slots.CLOCK, Whole.BATTLE);
    }

    void stamp(IntSlot<Piece> slot, Unit unit) {
        state.set(slot, unit, clock());
    }

    /** How many sides' turns ago it happened: 0 for this one. */
    int since(IntSlot<Piece> slot, Unit unit) {
        int at = state.get(slot, unit);
        return at == 0 ? Integer.MAX_VALUE : clock() - at;
    }
}
