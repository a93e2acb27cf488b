package acies.table.move;

import acies.table.troops.Stand;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How far a move got, and what ended it. */
public record Stop(double distance, Cause cause, @Nullable Stand troops) {
    public enum Cause {
        /** It went the whole way. */
        NOTHING,
        TROOPS,
        TERRAIN,
        EDGE
    }

    static Stop after(double distance) {
        return new Stop(distance, Cause.NOTHING, null);
    }

    Stop unless(double sooner, Cause because, @Nullable Stand blocker) {
        return sooner < distance ? new Stop(sooner, because, blocker) : this;
    }

    public boolean isShort() {
        return cause != Cause.NOTHING;
    }

    public String reason() {
        return switch (cause) {
            case NOTHING -> "The way is clear.";
            case TROOPS ->
                "The way is blocked by " + Objects.requireNonNull(troops).name() + ".";
            case TERRAIN -> "The ground there is impassable.";
            case EDGE -> "That would leave the table.";
        };
    }
}
