package acies.engine.data;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A run of whole numbers as a table's heading writes it: {@code 3}, {@code 3-4}, {@code 7+}, {@code -1 or less}. */
public record Span(int from, int to) {
    private static final Pattern SHAPE =
            Pattern.compile("([+-]?\\d{1,6})(?:-?(\\+|or-more)|-(or-less)|(?:-to-|-|-?–-?|---)([+-]?\\d{1,6}))?");

    public static @Nullable Span parse(String heading) {
        Matcher parts = SHAPE.matcher(Words.id(heading));
        if (!parts.matches()) {
            return null;
        }
        int first = Integer.parseInt(parts.group(1));
        if (parts.group(2) != null) {
            return new Span(first, Integer.MAX_VALUE);
        }
        if (parts.group(3) != null) {
            return new Span(Integer.MIN_VALUE, first);
        }
        int last = parts.group(4) == null ? first : Integer.parseInt(parts.group(4));
        return last < first ? null : new Span(first, last);
    }

    public boolean holds(double value) {
        return from <= value && value <= to;
    }

    @Override
    public String toString() {
        if (from == Integer.MIN_VALUE) {
            return to + " or less";
        }
        if (to == Integer.MAX_VALUE) {
            return from + "+";
        }
        return from == to ? Integer.toString(from) : from + (from < 0 ? " to " : "-") + to;
    }
}
