package acies.record.manual;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A table that is padded to read well as plain text too. Columns with nothing in them are left out. */
final class MarkdownTable {
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_<>\\[\\]|&~]");
    private static final Pattern BREAKS = Pattern.compile("[\\p{Cc}\\s]+");

    /** One long cell does not widen all the others. */
    private static final int WIDEST = 60;

    private final List<Map<String, String>> rows = new ArrayList<>();

    /** Text that shows as it was written, on one line. */
    static String escape(String text) {
        return MARKUP.matcher(BREAKS.matcher(text).replaceAll(" ")).replaceAll("\\\\$0");
    }

    static String code(String key) {
        String escaped = escape(key);
        return escaped.equals(key) ? "`" + key + "`" : escaped;
    }

    void row(String key) {
        rows.add(new LinkedHashMap<>(Map.of("Key", code(key))));
    }

    void cell(String heading, String text) {
        rows.get(rows.size() - 1).put(escape(heading), escape(text));
    }

    @Override
    public String toString() {
        Map<String, Integer> widths = new LinkedHashMap<>();
        rows.forEach(row -> row.forEach((heading, text) -> widths.merge(heading, text.length(), Math::max)));
        widths.values().removeIf(width -> width == 0);
        widths.replaceAll((heading, width) -> Math.max(heading.length(), Math.min(width, WIDEST)));
        Map<String, String> header = new LinkedHashMap<>();
        Map<String, String> rule = new LinkedHashMap<>();
        widths.forEach((heading, width) -> {
            header.put(heading, heading);
            rule.put(heading, "-".repeat(width));
        });
        List<Map<String, String>> all = new ArrayList<>(List.of(header, rule));
        all.addAll(rows);
        return all.stream().map(row -> line(row, widths)).collect(Collectors.joining("\n"));
    }

    private static String line(Map<String, String> row, Map<String, Integer> widths) {
        StringBuilder line = new StringBuilder("|");
        widths.forEach((heading, width) -> {
            String text = row.getOrDefault(heading, "");
            line.append(' ')
                    .append(text)
                    .append(" ".repeat(Math.max(0, width - text.length())))
                    .append(" |");
        });
        return line.toString();
    }
}
