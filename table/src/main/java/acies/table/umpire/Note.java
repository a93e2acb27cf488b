package acies.table.umpire;

import acies.engine.play.Event;
import acies.engine.state.Side;
import org.jspecify.annotations.Nullable;

/** A line of the log. */
public sealed interface Note {
    /** What the battle tells, in play too. */
    record Told(Event event) implements Note {}

    /** The umpire's own words. An instruction is something to do on the table. */
    record Said(String text, @Nullable Side side, boolean instruction) implements Note {}
}
