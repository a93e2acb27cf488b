package acies.record.file;

import acies.engine.data.BadInput;
import acies.engine.data.Place;
import acies.engine.data.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvReadFeature;
import tools.jackson.dataformat.csv.CsvSchema;

/**
 * A worksheet, or a CSV file as a spreadsheet saves it, without its empty rows. Its header is the row that names most of the expected
 * columns, and its separator is the one that brings that row to light.
 *
 * @param above the rows before the header, such as a title
 */
public record Sheet(List<Row> above, Row header, List<Row> rows) {
    private static final int FEWEST_COLUMNS = 2;
    private static final int LOWEST_HEADER = 50;

    public record Row(Place place, List<String> cells) {
        public List<String> ids() {
            return cells.stream().map(Words::id).toList();
        }

        public List<String> filled() {
            return cells.stream().filter(cell -> !cell.isEmpty()).toList();
        }
    }

    /** The text read with one separator, as far as that is possible. */
    private record Reading(List<Row> rows, @Nullable Place broken) {
        static Reading of(String source, String text, char separator) {
            List<Row> rows = new ArrayList<>();
            int line = 1;
            try (JsonParser parser = CsvMapper.shared()
                    .reader(CsvSchema.emptySchema().withColumnSeparator(separator))
                    .with(CsvReadFeature.TRIM_SPACES)
                    .createParser(text)) {
                while (parser.nextToken() == JsonToken.START_ARRAY) {
                    List<String> cells = new ArrayList<>();
                    while (parser.nextToken() != JsonToken.END_ARRAY) {
                        cells.add(cell(parser.getString()));
                    }
                    if (!cells.stream().allMatch(String::isEmpty)) {
                        rows.add(new Row(new Place(source, line), cells));
                    }
                    line = parser.currentLocation().getLineNr();
                }
            } catch (JacksonException malformed) {
                return new Reading(rows, new Place(source, line));
            }
            return new Reading(rows, null);
        }
    }

    static String cell(String written) {
        return CsvWriter.unguarded(written.replace('\u00a0', ' ').strip());
    }

    /** The source names the text in messages. */
    public static Sheet parse(String source, String text, Collection<String> columns) {
        Reading best = Stream.of(',', ';', '\t', '|')
                .map(separator -> Reading.of(source, text, separator))
                .max(Comparator.comparingLong(reading -> named(header(reading.rows(), columns), columns)))
                .orElseThrow();
        Place broken = best.broken();
        if (broken != null) {
            throw new BadInput(broken, "a quotation mark in this row is not closed, or is followed by more text");
        }
        return of(source, best.rows(), columns);
    }

    /** None of the rows is empty. */
    static Sheet of(String source, List<Row> rows, Collection<String> columns) {
        if (!hasHeader(rows, columns)) {
            throw new BadInput(
                    new Place(source, 1),
                    rows.isEmpty()
                            ? "the file is empty"
                            : "no header row names the columns, such as "
                                    + String.join(
                                            ", ", columns.stream().limit(4).toList())
                                    + ", each in a cell of its own or parted by commas, semicolons or tabs");
        }
        int header = rows.indexOf(header(rows, columns));
        return new Sheet(rows.subList(0, header), rows.get(header), rows.subList(header + 1, rows.size()));
    }

    static boolean hasHeader(List<Row> rows, Collection<String> columns) {
        return named(header(rows, columns), columns) >= FEWEST_COLUMNS;
    }

    private static Row header(List<Row> rows, Collection<String> columns) {
        return rows.stream()
                .limit(LOWEST_HEADER)
                .max(Comparator.comparingLong(row -> named(row, columns)))
                .orElse(new Row(Place.NOWHERE, List.of()));
    }

    private static long named(Row row, Collection<String> columns) {
        return row.ids().stream().distinct().filter(columns::contains).count();
    }
}
