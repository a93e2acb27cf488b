package acies.engine.state;

import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.data.Words;
import acies.engine.dice.SeededDice;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A state's slots by name, such as {@code a3.shaken}, for saves. A slot at its first value is left out. */
public final class Cells {
    private Cells() {}

    public static Map<String, String> of(State state) {
        return changes(null, state);
    }

    /** The slots that differ from an earlier state, or from a new one. Those back at their first value are empty. */
    public static Map<String, String> changes(@Nullable State before, State after) {
        Map<String, String> cells = new TreeMap<>();
        for (Layout.Column column : after.columns) {
            for (Owner owner : after.owners(column)) {
                int value = after.read(owner, column.bits());
                if (value != (before == null ? 0 : before.read(owner, column.bits()))) {
                    cells.put(owner.id() + "." + column.name(), value == 0 ? "" : write(after, column, value));
                }
            }
        }
        return cells;
    }

    /** Sets every slot. Names that the layout no longer has are passed over, so that old saves open. */
    public static void restore(State state, Map<String, String> cells) {
        for (Layout.Column column : state.columns) {
            for (Owner owner : state.owners(column)) {
                String name = owner.id() + "." + column.name();
                String text = cells.get(name);
                state.load(owner, column.bits(), text == null ? 0 : read(state, column, name, text));
            }
        }
    }

    /** A digest of the named slots: the same as {@link #signature(Map)}, without building the names. */
    public static long signature(State state) {
        long sum = 0;
        for (Layout.Column column : state.columns) {
            for (Owner owner : state.owners(column)) {
                int value = state.read(owner, column.bits());
                if (value != 0) {
                    sum += digest(owner.id(), column.name(), write(state, column, value));
                }
            }
        }
        return sum;
    }

    /** A digest that does not depend on the order of the slots, or on slots that were never used. */
    public static long signature(Map<String, String> cells) {
        long sum = 0;
        for (Map.Entry<String, String> cell : cells.entrySet()) {
            int dot = cell.getKey().indexOf('.');
            sum += digest(
                    cell.getKey().substring(0, Math.max(0, dot)), cell.getKey().substring(dot + 1), cell.getValue());
        }
        return sum;
    }

    private static long digest(String owner, String slot, String value) {
        return SeededDice.derive(((long) owner.hashCode() << 32) + slot.hashCode(), value.hashCode());
    }

    private static String write(State state, Layout.Column column, int value) {
        if (column.piece()) {
            return state.pieces.get(value - 1).id();
        }
        return column.words().isEmpty()
                ? Integer.toString(value)
                : column.words().get(value);
    }

    private static int read(State state, Layout.Column column, String name, String text) {
        if (!column.piece() && column.words().isEmpty()) {
            return Node.of(Place.NOWHERE, Map.of(name, text)).get(name).integer(Integer.MIN_VALUE, Integer.MAX_VALUE);
        }
        List<String> known =
                column.piece() ? state.pieces.stream().map(Piece::id).toList() : column.words();
        if (!known.contains(text)) {
            throw new BadInput(name + ": " + Words.unknown("value", text, known));
        }
        return known.indexOf(text) + (column.piece() ? 1 : 0);
    }
}
