package acies.app.umpire.wire;

import acies.app.wire.Roll;
import org.jspecify.annotations.Nullable;

/** A line of the log. An instruction is something to do on the table. */
public record Remark(
        String text,
        @Nullable String side,
        boolean instruction,
        @Nullable Roll roll) {}
