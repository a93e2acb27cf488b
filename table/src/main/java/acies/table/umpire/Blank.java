package acies.table.umpire;

import acies.engine.data.Words;
import acies.engine.form.Field;
import acies.engine.state.Piece;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing on a page for the players to fill in.
 *
 * @param about the piece that it concerns, or null
 * @param value as it is typed; the ids of pieces are parted by commas
 * @param min the least number, or the fewest pieces
 * @param fault why the value is refused, or empty
 */
public record Blank(
        String key,
        String label,
        @Nullable Piece about,
        Kind kind,
        String value,
        int min,
        int max,
        List<Option> options,
        List<? extends Piece> pieces,
        String fault) {
    public enum Kind {
        FLAG,
        COUNT,
        /** A distance in the players' units, which they must give. */
        DISTANCE,
        /** A number that is never shown again. */
        SECRET,
        CHOICE,
        PIECES,
        TEXT
    }

    public record Option(String id, String label) {}

    /** A key of a procedure's own form. */
    public static Blank of(Field field, String key, @Nullable Piece about, String value, String fault) {
        Kind kind = switch (field.kind()) {
            case FLAG -> Kind.FLAG;
            case NUMBER -> Kind.COUNT;
            case CHOICE -> Kind.CHOICE;
            case TEXT -> Kind.TEXT;
        };
        List<Option> options = field.options().stream()
                .map(id -> new Option(id, Words.plain(id)))
                .toList();
        return new Blank(key, field.about(), about, kind, value, field.min(), field.max(), options, List.of(), fault);
    }

    public boolean isWanting() {
        return value.isEmpty() && (kind == Kind.DISTANCE || (kind == Kind.PIECES && min > 0));
    }

    /** Its value in words. */
    String said() {
        return switch (kind) {
            case FLAG -> Boolean.parseBoolean(value) ? "yes" : "no";
            case CHOICE ->
                options.stream()
                        .filter(option -> option.id().equals(value))
                        .map(Option::label)
                        .findFirst()
                        .orElse(value);
            case PIECES -> value.isEmpty() ? "none" : Labels.names(Desk.named(value, pieces));
            case COUNT, DISTANCE, SECRET, TEXT -> value;
        };
    }

    String heading() {
        return about == null ? label : about.name() + ", " + label;
    }
}
