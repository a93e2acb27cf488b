package acies.app.umpire.wire;

import acies.app.wire.Forecast;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A page to fill in.
 *
 * @param page its key
 * @param story what has happened in its entry before it
 * @param overrules the rest of the roll's situation
 * @param ready false until the troops that it is about have been picked
 * @param refusal why the rules do not allow it, or empty
 */
public record Slip(
        String page,
        String title,
        String text,
        List<Remark> story,
        List<Field> fields,
        List<Field> overrules,
        List<Named> options,
        @Nullable Forecast odds,
        List<DieField> dice,
        boolean ready,
        String refusal) {
    /**
     * One blank.
     *
     * @param about the name of whom it concerns, or empty
     * @param kind flag, count, distance, secret, choice, pieces or text
     * @param fault why its value is refused, or empty
     */
    public record Field(
            String key,
            String label,
            String about,
            @Nullable String side,
            String kind,
            String value,
            int min,
            int max,
            List<Option> options,
            String fault) {}

    /** A value to choose. A piece has a side, and the name of its unit. */
    public record Option(
            String id, String label, String unit, @Nullable String side) {}

    /** A die to be rolled, with the face typed for it. */
    public record DieField(String who, @Nullable String side, int sides, String face, String fault) {}
}
