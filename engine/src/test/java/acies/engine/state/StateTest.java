package acies.engine.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StateTest {
    @Test
    void slotsThatShareCellsKeepTheirOwnValues() {
        Layout layout = new Layout();
        List<FlagSlot<Piece>> flags = IntStream.range(0, 40)
                .mapToObj(i -> layout.flag(Piece.class, "flag-" + i))
                .toList();
        EnumSlot<Piece, Thread.State> choice = layout.choice(Piece.class, "choice", Thread.State.class);
        PieceSlot<Piece> foe = layout.piece(Piece.class, "foe");
        PieceSlot<Piece> friend = layout.piece(Piece.class, "friend");
        IntSlot<Piece> number = layout.number(Piece.class, "number");
        List<Piece> pieces = IntStream.range(0, 1000)
                .mapToObj(i -> new Piece(i, "p" + i, Side.A, ""))
                .toList();
        State state = new State(layout, pieces);
        Piece piece = pieces.get(1);
        flags.forEach(flag -> state.set(flag, piece, true));
        state.set(choice, piece, Thread.State.TERMINATED);
        state.set(foe, piece, pieces.get(999));
        state.set(friend, piece, pieces.get(0));
        state.set(number, piece, -1);
        state.set(flags.get(31), piece, false);

        State restored = new State(layout, pieces);
        Cells.restore(restored, Cells.of(state));
        assertThat(flags).filteredOn(flag -> !restored.is(flag, piece)).containsExactly(flags.get(31));
        assertThat(restored.get(choice, piece)).isEqualTo(Thread.State.TERMINATED);
        assertThat(restored.get(foe, piece)).isEqualTo(pieces.get(999));
        assertThat(restored.get(friend, piece)).isEqualTo(pieces.get(0));
        assertThat(restored.get(number, piece)).isEqualTo(-1);
        assertThat(Cells.of(restored)).hasSize(43);
    }
}
