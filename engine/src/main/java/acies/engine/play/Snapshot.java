package acies.engine.play;

import acies.engine.data.BadInput;
import acies.engine.data.Words;
import acies.engine.state.Agenda;
import acies.engine.state.Cells;
import acies.engine.state.Owner;
import acies.engine.state.Piece;
import acies.engine.state.Side;
import acies.engine.state.State;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A whole state under stable names, for saves. The agenda runs from the last task to the next. */
public record Snapshot(Map<String, String> cells, List<Pending> agenda) {
    public record Pending(
            String step,
            @Nullable String side,
            @Nullable String piece,
            @Nullable String other,
            int value) {}

    static List<Pending> pending(State state, List<String> steps, List<? extends Piece> pieces) {
        return state.agenda().entries().stream()
                .map(entry -> new Pending(
                        steps.get(entry.step()),
                        id(Side.BOTH, entry.side()),
                        id(pieces, entry.piece()),
                        id(pieces, entry.other()),
                        entry.value()))
                .toList();
    }

    void restore(State state, List<String> steps, List<? extends Piece> pieces) {
        Cells.restore(state, cells);
        List<String> sides = Side.BOTH.stream().map(Side::id).toList();
        List<String> ids = pieces.stream().map(Piece::id).toList();
        state.agenda().clear();
        for (Pending task : agenda) {
            state.agenda()
                    .push(new Agenda.Entry(
                            index("step", steps, task.step()),
                            index("side", sides, task.side()),
                            index("piece", ids, task.piece()),
                            index("piece", ids, task.other()),
                            task.value()));
        }
    }

    private static @Nullable String id(List<? extends Owner> owners, int index) {
        return index == Agenda.NONE ? null : owners.get(index).id();
    }

    private static int index(String what, List<String> known, @Nullable String name) {
        if (name != null && !known.contains(name)) {
            throw new BadInput(Words.unknown(what, name, known));
        }
        return name == null ? Agenda.NONE : known.indexOf(name);
    }
}
