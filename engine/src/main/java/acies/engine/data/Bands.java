package acies.engine.data;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A table whose rows are runs of a total, with no gap or overlap. */
public final class Bands<T> {
    public record Band<T>(Span span, T value, Rule rule) {}

    private final List<Band<T>> rows;
    private final int[] tops;

    private Bands(List<Band<T>> rows) {
        this.rows = rows;
        this.tops = rows.stream().mapToInt(row -> row.span().to()).toArray();
    }

    /** Reads a table that must give a row for every total from {@code min} to {@code max}. */
    static <T> Bands<T> read(RuleData table, int min, int max, Function<RuleData, T> cell) {
        List<Band<T>> rows = new ArrayList<>();
        Map<Span, RuleData> written = new HashMap<>();
        table.entries().forEach((heading, row) -> {
            Span span = Span.parse(heading);
            if (span == null) {
                throw row.fault("a row is headed like 3, 3-4, 7+ or '1 or less'");
            }
            written.put(span, row);
            rows.add(new Band<>(span, cell.apply(row), row.rule()));
        });
        rows.sort(Comparator.comparingInt(row -> row.span().from()));
        long next = min;
        RuleData row = table;
        for (Band<T> band : rows) {
            boolean first = band.equals(rows.get(0));
            row = written.getOrDefault(band.span(), table);
            if (band.span().from() > next) {
                throw row.fault("the table has no row for "
                        + new Span((int) next, band.span().from() - 1));
            }
            if (!first && band.span().from() < next) {
                throw row.fault("the table has two rows for " + band.span().from());
            }
            next = band.span().to() + 1L;
        }
        if (next <= max) {
            throw row.fault("the table has no row for " + new Span((int) next, max));
        }
        return new Bands<>(List.copyOf(rows));
    }

    /** The row for a total; the first or last row past the table's ends. */
    public Band<T> band(int total) {
        int row = 0;
        while (row < tops.length - 1 && total > tops[row]) {
            row++;
        }
        return rows.get(row);
    }

    public T at(int total) {
        return band(total).value();
    }

    public List<Band<T>> rows() {
        return rows;
    }
}
