package acies.record.file;

import acies.engine.data.BadInput;
import acies.engine.data.Place;
import acies.engine.data.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvReadFeature;
import tools.jackson.dataformat.csv.CsvSchema;

/**
 * A CSV file as a spreadsheet saves it, without its empty rows. Its header is the row that names most of the expected
 * columns, and its separator is the one that brings that row to light.
 *
 * @param above the rows before the header, such as a title
 */
public record Sheet(List<Row> above, Row header, List<Row> rows) {
    private static final int FEWEST_COLUMNS = 2;

    public record Row(Place place, List<String> cells) {
        public List<String> ids() {
            return cells.stream().map(Words::id).toList();
        }

        public List<String> filled() {
            return cells.stream().filter(cell -> !cell.isEmpty()).toList();
        }
    }

    /** The text read with one separator, as far as that is possible. */
    private static final class Reading {
        final List<Row> rows = new ArrayList<>();
        final List<Place> broken = new ArrayList<>();
        int header;
        long named;

        Reading(String source, String text, char separator, Set<String> columns) {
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
                    add(new Row(new Place(source, line), cells), columns);
                    line = parser.currentLocation().getLineNr();
                }
            } catch (JacksonException malformed) {
                broken.add(new Place(source, line));
            }
        }

        private static String cell(String written) {
            return CsvWriter.unguarded(written.replace('\u00a0', ' ').strip());
        }

        private void add(Row row, Set<String> columns) {
            if (row.filled().isEmpty()) {
                return;
            }
            long count = row.ids().stream().distinct().filter(columns::contains).count();
            if (count > named) {
                named = count;
                header = rows.size();
            }
            rows.add(row);
        }
    }

    /** The source names the text in messages. */
    public static Sheet parse(String source, String text, Collection<String> columns) {
        Set<String> expected = Set.copyOf(columns);
        Reading best = Stream.of(',', ';', '\t', '|')
                .map(separator -> new Reading(source, text, separator, expected))
                .max(Comparator.comparingLong(reading -> reading.named))
                .orElseThrow();
        if (!best.broken.isEmpty()) {
            throw new BadInput(
                    best.broken.get(0), "a quotation mark in this row is not closed, or is followed by more text");
        }
        if (best.named < FEWEST_COLUMNS) {
            throw new BadInput(
                    new Place(source, 1),
                    best.rows.isEmpty()
                            ? "the file is empty"
                            : "no header row names the columns, such as "
                                    + String.join(
                                            ", ", columns.stream().limit(4).toList())
                                    + ", parted by commas, semicolons or tabs");
        }
        List<Row> all = best.rows;
        return new Sheet(all.subList(0, best.header), all.get(best.header), all.subList(best.header + 1, all.size()));
    }
}
