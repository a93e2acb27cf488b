package acies.engine.state;

import acies.engine.data.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The slots of a ruleset. Declare them all as constants of one class: the layout is sealed once it is used. Their names
 * are written in saves, so they never change.
 */
public final class Layout {
    /** A slot as saves see it. It holds a piece, one of {@code words}, or else a number. */
    record Column(
            Class<? extends Owner> owner, Bits bits, String name, List<String> words, boolean piece, boolean secret) {}

    /** Room for far more pieces than a scenario may have. */
    private static final int PIECE_BITS = 16;

    private final List<Column> columns;
    private volatile boolean sealed;

    public Layout() {
        this(List.of());
    }

    private Layout(List<Column> inherited) {
        this.columns = new ArrayList<>(inherited);
    }

    /** A layout with all these slots, to which more may be added. */
    public Layout extend() {
        return new Layout(seal());
    }

    public <O extends Owner> IntSlot<O> number(Class<O> owner, String name) {
        return new IntSlot<>(
                owner,
                add(new Column(owner, room(owner, Integer.SIZE), name, List.of(), false, false))
                        .column());
    }

    /** A number that reads as 0 to the other side. To reveal it, copy it to an open slot. */
    public <O extends Owner> IntSlot<O> secret(Class<O> owner, String name) {
        return new IntSlot<>(
                owner,
                add(new Column(owner, room(owner, Integer.SIZE), name, List.of(), false, true))
                        .column());
    }

    public <O extends Owner> FlagSlot<O> flag(Class<O> owner, String name) {
        return new FlagSlot<>(owner, add(owner, name, List.of("false", "true")));
    }

    public <O extends Owner, E extends Enum<E>> EnumSlot<O, E> choice(Class<O> owner, String name, Class<E> type) {
        return new EnumSlot<>(
                owner, add(owner, name, List.copyOf(Words.byId(type).keySet())), List.of(type.getEnumConstants()));
    }

    public <O extends Owner> PieceSlot<O> piece(Class<O> owner, String name) {
        return new PieceSlot<>(owner, add(new Column(owner, room(owner, PIECE_BITS), name, List.of(), true, false)));
    }

    private Bits add(Class<? extends Owner> owner, String name, List<String> words) {
        int width = Integer.SIZE - Integer.numberOfLeadingZeros((words.size() - 1) | 1);
        return add(new Column(owner, room(owner, width), name, words, false, false));
    }

    private Bits add(Column added) {
        if (sealed
                || columns.stream()
                        .anyMatch(column ->
                                column.owner() == added.owner() && column.name().equals(added.name()))) {
            throw new IllegalStateException("Slot " + added.name() + " is declared twice or too late");
        }
        columns.add(added);
        return added.bits();
    }

    /** In the first of the owner's cells that has so many bits to spare. */
    private Bits room(Class<? extends Owner> owner, int width) {
        int[] used = new int[columns.size() + 1];
        for (Column column : columns) {
            used[column.bits().column()] +=
                    column.owner() == owner ? column.bits().width() : 0;
        }
        int cell = 0;
        while (used[cell] + width > Integer.SIZE) {
            cell++;
        }
        return new Bits(cell, used[cell], width);
    }

    List<Column> seal() {
        sealed = true;
        return Collections.unmodifiableList(columns);
    }
}
