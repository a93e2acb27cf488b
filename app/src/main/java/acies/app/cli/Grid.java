package acies.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.text.WordUtils;

/** Text in aligned columns. A long last cell is wrapped within its column. */
final class Grid {
    private static final int WIDTH = 118;
    private static final int NARROWEST = 40;
    private static final String GAP = "  ";
    private static final Pattern CONTROLS = Pattern.compile("\\p{Cc}+");

    private final String alignments;
    private final List<Row> rows = new ArrayList<>();

    private record Row(String heading, List<String> cells) {}

    /** A letter for each column: {@code l} aligns it left and {@code r} right. */
    Grid(String alignments) {
        this.alignments = alignments;
    }

    void add(Object... cells) {
        add(List.of(cells));
    }

    void add(List<?> cells) {
        rows.add(
                new Row("", cells.stream().map(cell -> oneLine(cell.toString())).toList()));
    }

    /** A line that stands outside the columns. */
    void heading(String text) {
        rows.add(new Row(oneLine(text), List.of()));
    }

    /** A name from a user's file can neither break a line nor steer the terminal. */
    static String oneLine(String text) {
        return CONTROLS.matcher(text).replaceAll(" ");
    }

    @Override
    public String toString() {
        int[] widths = new int[alignments.length()];
        for (Row row : rows) {
            for (int i = 0; i < row.cells().size(); i++) {
                widths[i] = Math.max(widths[i], row.cells().get(i).length());
            }
        }
        StringBuilder text = new StringBuilder();
        rows.forEach(row ->
                text.append(row.heading()).append(line(row.cells(), widths)).append('\n'));
        return text.toString();
    }

    private String line(List<String> row, int[] widths) {
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < row.size(); i++) {
            if (widths[i] == 0) {
                continue;
            }
            line.append(GAP);
            String padding = " ".repeat(widths[i] - row.get(i).length());
            if (alignments.charAt(i) == 'r') {
                line.append(padding).append(row.get(i));
            } else if (i < widths.length - 1) {
                line.append(row.get(i)).append(padding);
            } else {
                int room = Math.max(NARROWEST, WIDTH - line.length());
                line.append(WordUtils.wrap(row.get(i), room, "\n" + " ".repeat(line.length()), false));
            }
        }
        return line.toString().stripTrailing();
    }
}
