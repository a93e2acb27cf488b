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
            Class<? extends Owner> owner, int index, String name, List<String> words, boolean piece, boolean secret) {}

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
        return new FlagSlot<>(owner, add(owner, name, List.of("false", "true"), false, false));
    }

    public <O extends Owner, E extends Enum<E>> EnumSlot<O, E> choice(Class<O> owner, String name, Class<E> type) {
        List<String> words = List.copyOf(Words.byId(type).keySet());
        return new EnumSlot<>(owner, add(owner, name, words, false, false), List.of(type.getEnumConstants()));
    }

    public <O extends Owner> PieceSlot<O> piece(Class<O> owner, String name) {
        return new PieceSlot<>(owner, add(owner, name, List.of(), true, false));
    }

    private int add(Class<? extends Owner> owner, String name, List<String> words, boolean piece, boolean secret) {
        List<Column> siblings =
                columns.stream().filter(column -> column.owner() == owner).toList();
        if (sealed || siblings.stream().anyMatch(column -> column.name().equals(name))) {
            throw new IllegalStateException("Slot " + name + " is declared twice or too late");
        }
        columns.add(new Column(owner, siblings.size(), name, words, piece, secret));
        return siblings.size();
    }

    List<Column> seal() {
        sealed = true;
        return Collections.unmodifiableList(columns);
    }
}
