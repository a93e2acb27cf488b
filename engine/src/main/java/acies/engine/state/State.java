package acies.engine.state;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that changes in a battle. The dice are not part of it. */
public final class State {
    private record Secret(int cell, @Nullable Side keeper) {}

    final List<Layout.Column> columns;
    final List<? extends Piece> pieces;
    private final Secret[] secrets;
    private final int stride;
    private final int[] cells;
    private final Agenda agenda = new Agenda();
    private int epoch;

    public State(Layout layout, List<? extends Piece> pieces) {
        this.columns = layout.seal();
        this.pieces = pieces;

        this.stride = 1
                + columns.stream()
                        .mapToInt(column -> column.bits().column())
                        .max()
                        .orElse(0);
        this.cells = new int[(Piece.FIRST_ROW + pieces.size()) * stride];
        this.secrets = columns.stream()
                .filter(Layout.Column::secret)
                .flatMap(column -> owners(column).stream()
                        .map(owner ->
                                new Secret(owner.row() * stride + column.bits().column(), keeper(owner))))
                .toArray(Secret[]::new);
    }

    private static @Nullable Side keeper(Owner owner) {
        if (owner instanceof Piece piece) {
            return piece.side();
        }
        return owner instanceof Side side ? side : null;
    }

    private State(State original) {
        this.columns = original.columns;
        this.pieces = original.pieces;
        this.secrets = original.secrets;
        this.stride = original.stride;
        this.cells = original.cells.clone();
        agenda.copyFrom(original.agenda);
    }

    public State copy() {
        return new State(this);
    }

    public void copyFrom(State other) {
        System.arraycopy(other.cells, 0, cells, 0, cells.length);
        agenda.copyFrom(other.agenda);
        epoch++;
    }

    /** Changes whenever cells are written other than through a slot, so that an index over them knows to look again. */
    public int epoch() {
        return epoch;
    }

    /** Clears the secrets of all but the seat's side; a watcher's seat is null. */
    public void hideFrom(@Nullable Side seat) {
        for (Secret secret : secrets) {
            if (seat == null || secret.keeper() != seat) {
                cells[secret.cell()] = 0;
            }
        }
    }

    public Agenda agenda() {
        return agenda;
    }

    public <O extends Owner> int get(IntSlot<O> slot, O owner) {
        return cell(owner, slot.column());
    }

    public <O extends Owner> void set(IntSlot<O> slot, O owner, int value) {
        put(owner, slot.column(), value);
    }

    public <O extends Owner> void add(IntSlot<O> slot, O owner, int change) {
        set(slot, owner, get(slot, owner) + change);
    }

    public <O extends Owner> boolean is(FlagSlot<O> slot, O owner) {
        return read(owner, slot.bits()) != 0;
    }

    public <O extends Owner> void set(FlagSlot<O> slot, O owner, boolean value) {
        put(owner, slot.bits(), value ? 1 : 0);
    }

    public <O extends Owner, E extends Enum<E>> E get(EnumSlot<O, E> slot, O owner) {
        return slot.constants().get(read(owner, slot.bits()));
    }

    public <O extends Owner, E extends Enum<E>> void set(EnumSlot<O, E> slot, O owner, E value) {
        put(owner, slot.bits(), value.ordinal());
    }

    public <O extends Owner> @Nullable Piece get(PieceSlot<O> slot, O owner) {
        int held = read(owner, slot.bits());
        return held == 0 ? null : pieces.get(held - 1);
    }

    public <O extends Owner> void set(PieceSlot<O> slot, O owner, @Nullable Piece value) {
        put(owner, slot.bits(), value == null ? 0 : value.index() + 1);
    }

    private int cell(Owner owner, int column) {
        return cells[owner.row() * stride + column];
    }

    int read(Owner owner, Bits bits) {
        return bits.read(cell(owner, bits.column()));
    }

    void load(Owner owner, Bits bits, int value) {
        put(owner, bits, value);
        epoch++;
    }

    private void put(Owner owner, Bits bits, int value) {
        put(owner, bits.column(), bits.write(cell(owner, bits.column()), value));
    }

    private void put(Owner owner, int column, int value) {
        cells[owner.row() * stride + column] = value;
    }

    List<? extends Owner> owners(Layout.Column column) {
        if (column.owner() == Whole.class) {
            return List.of(Whole.BATTLE);
        }
        return column.owner() == Side.class ? Side.BOTH : pieces;
    }
}
