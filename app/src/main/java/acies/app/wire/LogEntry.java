package acies.app.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that happened.
 *
 * @param index its place in the whole log, from 0
 * @param pieces those it concerns, the one that acts first
 * @param moves how pieces moved with it
 */
public record LogEntry(
        int index,
        int turn,
        @Nullable String side,
        String text,
        List<String> pieces,
        @Nullable Roll roll,
        List<Move> moves) {

    /** A piece's change of place. */
    public record Move(String piece, Pose from, Pose to) {}

    /** A piece's centre and facing. */
    public record Pose(double x, double y, double facing) {}
}
