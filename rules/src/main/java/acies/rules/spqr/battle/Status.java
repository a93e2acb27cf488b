package acies.rules.spqr.battle;

import acies.engine.state.FlagSlot;
import acies.engine.state.Piece;
import acies.engine.state.PieceSlot;
import acies.engine.state.Side;
import acies.engine.state.State;
import acies.engine.state.Whole;
import acies.rules.spqr.procedure.ArmyMorale;
import acies.table.geometry.Box;
import acies.table.troops.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How each base stands: its levels, its order, and whom it is in contact with. */
final class Status {
    private final State state;
    private final Table<Base> table;

    Status(State state, Table<Base> table) {
        this.state = state;
        this.table = table;
    }

    int shaken(Piece base) {
        return state.get(Slots.SHAKEN, base);
    }

    int terrainShaken(Piece base) {
        return state.get(Slots.TERRAIN_SHAKEN, base);
    }

    /** Levels of both kinds. */
    int levels(Piece base) {
        return shaken(base) + terrainShaken(base);
    }

    Standing order(Piece base) {
        return state.get(Slots.ORDER, base);
    }

    void setOrder(List<Base> group, Standing order) {
        for (Base base : group) {
            state.set(Slots.ORDER, base, order);
        }
    }

    /** An Advance drops to Hold. */
    void lapse(Piece base) {
        if (order(base) == Standing.ADVANCE) {
            state.set(Slots.ORDER, base, Standing.HOLD);
        }
    }

    void set(FlagSlot<Piece> flag, List<Base> bases, boolean value) {
        for (Base base : bases) {
            state.set(flag, base, value);
        }
    }

    boolean all(FlagSlot<Piece> flag, List<Base> bases) {
        for (Base base : bases) {
            if (!state.is(flag, base)) {
                return false;
            }
        }
        return true;
    }

    @Nullable
    Base piece(PieceSlot<Piece> slot, Piece base) {
        Piece held = state.get(slot, base);
        return held == null ? null : table.own(held);
    }

    boolean isRouting(Piece base) {
        return state.is(Slots.ROUTING, base);
    }

    /** On the table and not routing. */
    boolean isStanding(Piece base) {
        return table.has(base) && !isRouting(base);
    }

    boolean isPursuing(Piece base) {
        return state.get(Slots.QUARRY, base) != null;
    }

    boolean isColumn(Piece base) {
        return state.is(Slots.COLUMN, base);
    }

    boolean hasLeader(Piece base) {
        return table.leaderWith(base) != null;
    }

    boolean hasTempo(Side side) {
        return state.get(Slots.TEMPO, Whole.BATTLE) == side.of(Slots.Holder.A, Slots.Holder.B);
    }

    ArmyMorale.Level morale(Side side) {
        return state.get(Slots.MORALE, side);
    }

    /** Whether the first has the second against its front. */
    static boolean fronts(Box one, Box other) {
        return one.touches(other) && one.hasAhead(other);
    }

    boolean fronts(Piece one, Piece other) {
        return fronts(table.box(one), table.box(other));
    }

    /** The enemies that it is in close combat with: its front is against them, or theirs against it. */
    List<Base> opponents(Base base) {
        List<Base> touching = table.within(base, 0, base.side().enemy());
        Box box = table.box(base);
        for (int i = touching.size() - 1; i >= 0; i--) {
            Box other = table.box(touching.get(i));
            if (isRouting(touching.get(i)) || !(box.hasAhead(other) || other.hasAhead(box))) {
                touching.remove(i);
            }
        }
        return touching;
    }

    boolean isEngaged(Base base) {
        return !opponents(base).isEmpty();
    }

    /** Of some enemies, the one most squarely against its front, or null. */
    @Nullable
    Base squarest(Box box, List<Base> enemies) {
        Base best = null;
        double least = Double.POSITIVE_INFINITY;
        for (Base enemy : enemies) {
            double offset = Math.abs(box.aside(table.centre(enemy)));
            if (offset < least - Box.TOUCH && !isRouting(enemy) && fronts(box, table.box(enemy))) {
                least = offset;
                best = enemy;
            }
        }
        return best;
    }

    /** The enemy that it would attack, or null. */
    @Nullable
    Base facing(Base base) {
        return squarest(table.box(base), table.within(base, 0, base.side().enemy()));
    }
}
