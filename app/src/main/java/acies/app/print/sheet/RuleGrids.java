package acies.app.print.sheet;

import static j2html.TagCreator.table;
import static j2html.TagCreator.td;
import static j2html.TagCreator.text;
import static j2html.TagCreator.th;
import static j2html.TagCreator.tr;

import acies.app.print.paper.Phrases;
import acies.engine.data.Origin;
import acies.engine.data.RuleData;
import acies.engine.data.Span;
import acies.record.manual.RuleShapes;
import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The tables of a quick reference.
 *
 * @param usual the origin that goes unmarked
 * @param counted the paths of modifiers that count once for each of something
 * @param ems the width that they have
 */
record RuleGrids(Origin usual, Predicate<RuleData> shown, List<String> counted, double ems) {
    private static final int SHORT = 9;
    private static final int MOST_ABREAST = 6;
    private static final double LETTER = 0.54;
    private static final double CELL = 0.6;

    RuleGrids within(RuleData section) {
        return new RuleGrids(section.rule().origin(), shown, counted, ems);
    }

    /** Rows of plain values. */
    DomContent values(RuleData section, List<RuleData> rows) {
        List<String> headings = RuleShapes.headings(section, rows);
        if (!headings.isEmpty()) {
            return matrix(headings, rows);
        }
        boolean bands = rows.stream().allMatch(row -> Span.parse(row.id()) != null);
        if (bands || rows.stream().allMatch(row -> row.id().length() == 1)) {
            return bands(rows);
        }
        return table().with(rows.stream().map(row -> switch (section.id()) {
                    case "modifiers" -> lead(Values.signed(row.value()), row);
                    case "bans" -> lead("✗", row);
                    default ->
                        tr(
                                td(Values.marked(Phrases.capital(Values.name(row)), row, usual)),
                                td(Values.words(row.value())).withClass("value"));
                }))
                .withClass("rows");
    }

    private DomContent lead(String figure, RuleData row) {
        String words = Values.name(row) + (counted.contains(row.rule().path()) ? ", each" : "");
        return tr(td(figure).withClass("lead"), td(Values.marked(words, row, usual)));
    }

    private DomContent value(RuleData entry) {
        return Values.marked(Values.words(entry.value()), entry, usual);
    }

    private static String key(RuleData row) {
        return row.id().length() == 1 ? row.id().toUpperCase(Locale.ROOT) : Values.words(row.id());
    }

    private DomContent bands(List<RuleData> rows) {
        if (rows.size() <= MOST_ABREAST
                && rows.stream().allMatch(row -> Values.words(row.value()).length() <= SHORT * 4 / rows.size())) {
            return table(
                            tr().with(rows.stream().map(row -> th(key(row)))),
                            tr().with(rows.stream().map(row -> td(value(row)))))
                    .withClass("grid");
        }
        return table().with(rows.stream().map(row -> tr(td(key(row)).withClass("band"), td(value(row)))))
                .withClass("rows");
    }

    private DomContent matrix(List<String> headings, List<RuleData> rows) {
        return table(tr(th()).with(headings.stream().map(heading -> th(heading))))
                .with(rows.stream()
                        .map(row -> tr(td(Values.marked(key(row), row, usual)).withClass("band"))
                                .with(row.value().items().stream().map(cell -> td(Values.words(cell))))))
                .withClass("grid")
                .withStyle(fitted(IntStream.range(0, headings.size())
                        .mapToObj(column -> Stream.concat(
                                Stream.of(headings.get(column)),
                                rows.stream()
                                        .map(row ->
                                                Values.words(row.value().items().get(column)))))));
    }

    /** Smaller type, if the longest words of these columns and a key would not fit side by side. */
    private String fitted(Stream<Stream<String>> columns) {
        double needed = columns.mapToDouble(column -> CELL
                        + LETTER
                                * column.flatMap(cell -> Stream.of(cell.split(" ")))
                                        .mapToInt(String::length)
                                        .max()
                                        .orElse(0))
                .sum();
        return "font-size:" + Math.min(100, (int) (100 * ems / (needed + 2))) + "%";
    }

    /** Rows with the same keys. Their flags are gathered into one column of words. */
    DomContent alike(List<RuleData> rows) {
        Map<Boolean, List<String>> keys = rows.get(0).entries().values().stream()
                .map(RuleData::id)
                .filter(key -> rows.stream().anyMatch(row -> shown.test(row.get(key))))
                .collect(Collectors.partitioningBy(key -> rows.stream()
                        .allMatch(row -> Values.words(row.get(key).value()).matches("yes|no"))));
        List<String> columns = keys.getOrDefault(false, List.of());
        List<String> flags = keys.getOrDefault(true, List.of());
        ContainerTag<?> heading = tr(th()).with(columns.stream().map(key -> th(Values.words(key))))
                .condWith(!flags.isEmpty(), th());
        return table(heading)
                .with(rows.stream()
                        .map(row -> tr(td(Values.marked(Phrases.capital(Values.name(row)), row, usual))
                                        .withClass(Span.parse(row.id()) == null ? "name" : "band"))
                                .with(columns.stream().map(key -> td(cell(row.get(key)))))
                                .condWith(
                                        !flags.isEmpty(),
                                        td().with(flags(row, flags)).withClass("flags"))))
                .withClass("grid");
    }

    private DomContent cell(RuleData cell) {
        String words = Values.words(cell.value());
        return words.equals("none") && cell.rule().origin() != Origin.HOUSE
                ? text("")
                : Values.marked(words, cell, usual);
    }

    private List<DomContent> flags(RuleData row, List<String> flags) {
        List<DomContent> words = new ArrayList<>();
        for (String key : flags) {
            RuleData flag = row.get(key);
            boolean changed = flag.rule().origin() == Origin.HOUSE && row.rule().origin() != Origin.HOUSE;
            if (flag.flag() || changed) {
                words.add(text(words.isEmpty() ? "" : ", "));
                words.add(Values.marked((flag.flag() ? "" : "not ") + Values.words(key), flag, usual));
            }
        }
        return words;
    }
}
