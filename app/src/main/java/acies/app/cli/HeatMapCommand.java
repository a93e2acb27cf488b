package acies.app.cli;

import acies.engine.data.BadInput;
import acies.engine.data.Words;
import acies.engine.form.Field;
import acies.lab.house.Amendment;
import acies.lab.house.HeatMap;
import acies.lab.house.Question;
import acies.lab.house.Search;
import acies.lab.house.Situations;
import acies.record.file.CsvWriter;
import acies.record.library.Library;
import acies.record.library.Rulebook;
import acies.record.save.WholeFile;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Give the odds of every troop type against every other, and what house rules do to them.",
        footer = {
            "  acies heatmap spqr melee a.charging=true",
            "  acies heatmap hosts melee a.stands=3 b.stands=3 --to-finish --csv heat.csv"
        })
final class HeatMapCommand extends Query.UnderRules {
    record Heats(Question situation, HeatMap map) {}

    @Parameters(index = "0", paramLabel = "RULESET", description = "See 'acies list rulesets'.")
    private String ruleset = "";

    @Parameters(
            index = "1..*",
            paramLabel = "[PROCEDURE] KEY=VALUE",
            description = "The roll (default: the main fight) and its situation, without the two types. A key that "
                    + "it needs and is not given takes a value from a real battle.")
    private List<String> words = List.of();

    @Option(names = "--to-finish", description = "Fight round after round until the fight is over.")
    private boolean toFinish;

    @Option(names = "--csv", paramLabel = "FILE", description = "Write a row for each pair of types.")
    private @Nullable Path csv;

    @Override
    Answer answer() {
        Rulebook before = Library.standard().rulebook(ruleset);
        Rulebook after = rulebook(ruleset);
        if (csv != null) {
            Arguments.writable(csv, rulesFile);
        }
        Question question = question(after);
        HeatMap map = HeatMap.of(before, after, question, () -> {});
        if (csv != null) {
            WholeFile.write(csv, sheet(map).getBytes(StandardCharsets.UTF_8));
        }
        boolean exact = map.cells().stream()
                .allMatch(cell -> cell.after() == null || cell.after().exact());
        String text = after.procedure(question.procedure()).title() + (toFinish ? ", to the finish" : "") + " ("
                + after.id() + "): " + (exact ? "exact" : "partly sampled") + " odds"
                + question.keys().entrySet().stream().map(key -> " " + key).collect(Collectors.joining())
                + "\n\nThe percentage of fights in which the row's " + map.rowKey()
                + " comes off better against the column's "
                + map.columnKey() + ":\n\n" + grid(map, cell -> points(cell.after(), null));
        if (rulesFile != null) {
            text += "\nWhat the house rules add, in points:\n\n"
                    + grid(map, cell -> cell.before() == null ? "-" : points(cell.after(), cell.before()));
        }
        return new Answer(new Heats(question, map), text);
    }

    private Question question(Rulebook rulebook) {
        boolean named = !words.isEmpty() && !words.get(0).contains("=");
        String procedure = named ? words.get(0) : HeatMap.procedures(rulebook).get(0);
        Map<String, String> keys = new LinkedHashMap<>();
        for (String word : words.subList(named ? 1 : 0, words.size())) {
            String[] halves = word.split("=", 2);
            if (halves.length < 2 || keys.put(Words.id(halves[0]), halves[1]) != null) {
                throw new BadInput("expected each KEY=VALUE once, not " + Words.quote(word));
            }
        }
        List<Field> axes = HeatMap.axes(rulebook, rulebook.procedure(procedure));
        List<String> missing = rulebook.procedure(procedure).form().fields().stream()
                .filter(field -> field.required() && field.group().isEmpty() && !axes.contains(field))
                .map(Field::key)
                .filter(key -> !keys.containsKey(key))
                .toList();
        if (!missing.isEmpty()) {
            Map<String, String> usual = Situations.suggest(
                            Amendment.read("ruleset: " + rulebook.id()), procedure, new Search(""))
                    .keys();
            missing.forEach(key -> keys.put(key, usual.getOrDefault(key, "")));
        }
        return new Question(procedure, keys, toFinish);
    }

    private static String points(HeatMap.@Nullable Heat heat, HeatMap.@Nullable Heat less) {
        if (heat == null) {
            return "-";
        }
        long points = Math.round(100 * (heat.better() - (less == null ? 0 : less.better())));
        return (less != null && points > 0 ? "+" : "") + points;
    }

    private static String grid(HeatMap map, Function<HeatMap.Cell, String> shown) {
        int size = map.types().size();
        Grid grid = new Grid("rl" + "r".repeat(size));
        grid.add(Stream.concat(Stream.of("", ""), IntStream.rangeClosed(1, size).mapToObj("(%s)"::formatted))
                .toList());
        for (int row = 0; row < size; row++) {
            List<String> cells =
                    new ArrayList<>(List.of("(" + (row + 1) + ")", map.types().get(row)));
            map.cells().subList(row * size, (row + 1) * size).forEach(cell -> cells.add(shown.apply(cell)));
            grid.add(cells);
        }
        return grid.toString();
    }

    private static String sheet(HeatMap map) {
        StringWriter text = new StringWriter();
        try (CsvWriter csv = new CsvWriter(text)) {
            csv.row(List.of(
                    map.rowKey(),
                    map.columnKey(),
                    "better-before",
                    "worse-before",
                    "edge-before",
                    "better",
                    "worse",
                    "edge",
                    "refusal"));
            for (HeatMap.Cell cell : map.cells()) {
                List<String> row = new ArrayList<>(List.of(cell.row(), cell.column()));
                row.addAll(figures(cell.before()));
                row.addAll(figures(cell.after()));
                row.add(cell.refusal());
                csv.row(row);
            }
        }
        return text.toString();
    }

    private static List<String> figures(HeatMap.@Nullable Heat heat) {
        return heat == null
                ? List.of("", "", "")
                : Stream.of(heat.better(), heat.worse(), heat.edge())
                        .map(figure -> Figures.decimal(figure, 6))
                        .toList();
    }
}
