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
    /** A slot as saves see it. It holds a piece, one of {@code words}, or else a number. A flag is one bit of a cell, and the rest have a bit of 0. */
    record Column(
            Class<? extends Owner> owner,
            int index,
            int bit,
            String name,
            List<String> words,
            boolean piece,
            boolean secret) {}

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
        return new IntSlot<>(owner, add(owner, name, List.of(), false, false));
    }

    /** A number that reads as 0 to the other side. To reveal it, copy it to an open slot. */
    public <O extends Owner> IntSlot<O> secret(Class<O> owner, String name) {
        return new IntSlot<>(owner, add(owner, name, List.of(), false, true));
    }

    public <O extends Owner> FlagSlot<O> flag(Class<O> owner, String name) {
        // Flags share cells, which keeps a state small and so quick to copy.
        Column last = null;
        for (Column column : columns) {
            last = column.owner() == owner && column.bit() != 0 ? column : last;
        }
        int next = last == null ? 0 : last.bit() << 1;
        int index = last == null || next == 0 ? cells(owner) : last.index();
        int bit = next == 0 ? 1 : next;
        add(new Column(owner, index, bit, name, List.of("false", "true"), false, false));
        return new FlagSlot<>(owner, index, bit);
    }

    public <O extends Owner, E extends Enum<E>> EnumSlot<O, E> choice(Class<O> owner, String name, Class<E> type) {
        List<String> words = List.copyOf(Words.byId(type).keySet());
        return new EnumSlot<>(owner, add(owner, name, words, false, false), List.of(type.getEnumConstants()));
    }

    public <O extends Owner> PieceSlot<O> piece(Class<O> owner, String name) {
        return new PieceSlot<>(owner, add(owner, name, List.of(), true, false));
    }

    private int add(Class<? extends Owner> owner, String name, List<String> words, boolean piece, boolean secret) {
        int index = cells(owner);
        add(new Column(owner, index, 0, name, words, piece, secret));
        return index;
    }

    private void add(Column added) {
        if (sealed
                || columns.stream()
                        .anyMatch(column ->
                                column.owner() == added.owner() && column.name().equals(added.name()))) {
            throw new IllegalStateException("Slot " + added.name() + " is declared twice or too late");
        }
        columns.add(added);
    }

    private int cells(Class<? extends Owner> owner) {
        return 1
                + columns.stream()
                        .filter(column -> column.owner() == owner)
                        .mapToInt(Column::index)
                        .max()
                        .orElse(-1);
    }

    List<Column> seal() {
        sealed = true;
        return Collections.unmodifiableList(columns);
    }
}
