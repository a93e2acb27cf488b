package acies.engine.procedure;

import org.jspecify.annotations.Nullable;

/** A procedure that can be repeated until someone has won. */
public interface Contest<S extends Record, O extends Outcome> extends Procedure<S, O> {
    /** The situation of the next round. When the round changed nothing, it equals the last. */
    S after(S situation, O outcome);

    /** How the fight has ended, or null while it goes on. */
    @Nullable
    Outcome ending(S situation);
}
