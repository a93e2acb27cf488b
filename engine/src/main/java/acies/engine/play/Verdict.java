package acies.engine.play;

import acies.engine.state.Side;
import org.jspecify.annotations.Nullable;

/** How a battle ended. A draw has no winner. */
public record Verdict(@Nullable Side winner, Cause cause) {
    public enum Cause {
        BROKEN,
        NIGHTFALL,
        POINTS,
        GENERAL_LOST,
        CONCEDED,
        AGREED,
        OBJECTIVE
    }

    /** {@code a}, {@code b} or {@code draw}. */
    public String id() {
        return winner == null ? "draw" : winner.id();
    }
}
