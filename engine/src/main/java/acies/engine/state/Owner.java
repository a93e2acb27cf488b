package acies.engine.state;

/** Something that slots belong to: the battle, a side or a piece. */
public sealed interface Owner permits Whole, Side, Piece {
    /** Its row of the state. Not for rule code. */
    int row();

    /** Its name in saves. */
    String id();
}
