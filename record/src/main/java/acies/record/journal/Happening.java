package acies.record.journal;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An event as it is kept: its data, and the words that were made from it at the time.
 *
 * @param kind the id of its kind, or {@code roll}
 * @param moves the pieces that moved since the event before
 */
public record Happening(
        String kind,
        int turn,
        @Nullable String side,
        List<String> pieces,
        @Nullable String other,
        int value,
        String text,
        @Nullable Throw roll,
        List<Shift> moves) {

    /** The kind of a bot's remark on its plan, which is not the rules' doing. */
    public static final String INTENT = "intent";

    /** The kind of the note that a game was taken back to this point, after which its dice were no secret. */
    public static final String BRANCH = "branch";

    public record Shift(String piece, Pose from, Pose to) {}

    /** A centre in micrometres east and north of the table's, and a facing in tenths of a degree. */
    public record Pose(int x, int y, int facing) {}
}
