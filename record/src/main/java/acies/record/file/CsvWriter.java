package acies.record.file;

import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;
import tools.jackson.databind.SequenceWriter;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvWriteFeature;

/** Writes CSV in which no cell runs as a formula: one that might is given a leading apostrophe. */
public final class CsvWriter implements AutoCloseable {
    // Apostrophes that are already there get one more, so that reading can always take one off.
    private static final Pattern FORMULA = Pattern.compile("(?!-?\\d+(\\.\\d+)?\\z)['\\s]*[=+\\-@]");

    private final SequenceWriter rows;

    public CsvWriter(Writer out) {
        this.rows = CsvMapper.shared()
                .writer()
                .with(CsvWriteFeature.STRICT_CHECK_FOR_QUOTING)
                .writeValues(out);
    }

    public void row(List<?> cells) {
        rows.write(cells.stream()
                .map(Object::toString)
                .map(cell -> FORMULA.matcher(cell).lookingAt() ? "'" + cell : cell)
                .toList());
    }

    /** A cell as it was before it was written. */
    static String unguarded(String cell) {
        return cell.startsWith("'") && FORMULA.matcher(cell.substring(1)).lookingAt() ? cell.substring(1) : cell;
    }

    @Override
    public void close() {
        rows.close();
    }
}
