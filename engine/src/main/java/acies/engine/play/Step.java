package acies.engine.play;

import acies.engine.state.Agenda;
import acies.engine.state.Piece;
import acies.engine.state.Side;
import org.jspecify.annotations.Nullable;

/** Something that can be put on the agenda. What is pushed last is done first. */
public final class Step {
    private final Agenda agenda;
    private final int number;

    Step(Agenda agenda, int number) {
        this.agenda = agenda;
        this.number = number;
    }

    int number() {
        return number;
    }

    /** Pushes steps so that they are done in the order given. */
    public static void inOrder(Side side, Step... steps) {
        for (int i = steps.length - 1; i >= 0; i--) {
            steps[i].push(side);
        }
    }

    public void push() {
        agenda.push(new Agenda.Entry(number, Agenda.NONE, Agenda.NONE, Agenda.NONE, 0));
    }

    public void push(Side side) {
        push(side, 0);
    }

    public void push(Side side, int value) {
        agenda.push(new Agenda.Entry(number, side.ordinal(), Agenda.NONE, Agenda.NONE, value));
    }

    /** The task's side is the piece's. */
    public void push(Piece piece) {
        push(piece, null, 0);
    }

    public void push(Piece piece, @Nullable Piece other, int value) {
        agenda.push(new Agenda.Entry(
                number, piece.side().ordinal(), piece.index(), other == null ? Agenda.NONE : other.index(), value));
    }
}
