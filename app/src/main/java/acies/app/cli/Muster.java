package acies.app.cli;

import acies.engine.data.Words;
import acies.engine.form.Field;
import acies.engine.form.Form;
import acies.record.army.ArmyText;
import acies.record.army.Intake;
import acies.record.army.Kit;
import acies.record.army.Meshwesh;
import acies.record.army.Points;
import acies.record.library.Army;
import acies.record.library.Rulebook;
import acies.table.game.Rules;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An army on parade: a table of its leaders and one of its units. */
record Muster(Rulebook rulebook, Intake intake) {
    record Mustered(
            String name,
            String ruleset,
            int bases,
            int points,
            List<Map<String, Object>> units,
            List<Map<String, Object>> leaders,
            Map<String, Object> traits,
            @Nullable Long seed,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Integer year,

            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Imported> imported,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> notes) {}

    /** @param taken how many of the army's draws it gave */
    record Imported(
            String description, List<String> codes, String status, List<String> types, int taken, String reason) {}

    /** The seed is null for an army that was not rolled. */
    Answer answer(@Nullable Long seed, String postscript) {
        Rules rules = rulebook.rules();
        Army army = intake.army();
        Meshwesh.Conversion conversion = intake.conversion();
        Points points = Points.of(Kit.of(rulebook));
        List<Integer> each = points.each(army);
        ArmyText text = new ArmyText(rulebook, army);
        List<Map<String, Object>> units = typed(rules.unitForm(), text.units());
        for (int i = 0; i < units.size(); i++) {
            units.get(i).putIfAbsent("bases", army.units().get(i).bases());
            units.get(i).put("points", each.get(i));
        }
        Mustered mustered = new Mustered(
                army.name(),
                rulebook.id(),
                army.bases(),
                points.total(army),
                units,
                typed(rules.leaderForm(), text.leaders()),
                typed(rules.traitsForm(), List.of(text.traits())).get(0),
                seed,
                conversion == null ? null : conversion.year(),
                conversion == null
                        ? List.of()
                        : conversion.options().stream().map(this::imported).toList(),
                conversion == null ? List.of() : conversion.notes());
        return new Answer(
                mustered,
                Grid.oneLine(army.name()) + " (" + rulebook.id() + "): " + Figures.count(units.size(), "unit") + ", "
                        + Figures.count(army.bases(), "base") + ", " + Figures.count(mustered.points(), "point") + "\n"
                        + table("Traits", rules.traitsForm(), List.of(text.traits()), List.of())
                        + table("Leaders", rules.leaderForm(), text.leaders(), List.of())
                        + table("Units", rules.unitForm(), text.units(), each)
                        + report(mustered)
                        + (seed == null ? "\n" : "\nSeed: " + seed + "\n")
                        + postscript);
    }

    private Imported imported(Meshwesh.Option option) {
        return new Imported(
                option.description(),
                option.codes(),
                Words.id(option.status()),
                option.types(),
                intake.taken(option),
                option.reason());
    }

    private static String report(Mustered mustered) {
        Integer year = mustered.year();
        if (year == null) {
            return "";
        }
        Grid grid = new Grid("llrl");
        grid.add("status", "as", "taken", "option");
        mustered.imported()
                .forEach(option -> grid.add(
                        option.status(),
                        String.join(" or ", option.types()),
                        Integer.toString(option.taken()),
                        option.description() + " (" + String.join(", ", option.codes()) + ")"
                                + (option.reason().isEmpty() ? "" : ": " + option.reason())));
        return "\nTroop options in " + Meshwesh.say(year) + "\n" + grid
                + mustered.notes().stream()
                        .map(note -> Grid.oneLine(note) + "\n")
                        .collect(Collectors.joining());
    }

    private static List<Map<String, Object>> typed(Form<?> form, List<Map<String, String>> entries) {
        return entries.stream().map(entry -> typed(form.fields(), entry)).toList();
    }

    private static Map<String, Object> typed(List<Field> fields, Map<String, String> entry) {
        Map<String, Object> typed = new LinkedHashMap<>(entry);
        for (Field field : fields) {
            typed.computeIfPresent(field.key(), (key, value) -> switch (field.kind()) {
                case FLAG -> Boolean.valueOf(value.toString());
                case NUMBER -> new BigDecimal(value.toString());
                case CHOICE, TEXT -> value;
            });
        }
        return typed;
    }

    /** Columns in which nothing is set are left out. */
    private static String table(String title, Form<?> form, List<Map<String, String>> entries, List<Integer> points) {
        List<Field> shown = form.fields().stream()
                .filter(field -> entries.stream()
                        .map(entry -> entry.getOrDefault(field.key(), ""))
                        .anyMatch(value -> !value.isEmpty() && !value.equals("false")))
                .toList();
        if (shown.isEmpty()) {
            return "";
        }
        Grid grid = new Grid(shown.stream()
                        .map(field -> field.kind() == Field.Kind.NUMBER ? "r" : "l")
                        .collect(Collectors.joining())
                + "r");
        grid.add(Stream.concat(shown.stream().map(Field::key), Stream.of(points.isEmpty() ? "" : "points"))
                .toList());
        for (int i = 0; i < entries.size(); i++) {
            Map<String, String> entry = entries.get(i);
            Stream<String> last =
                    Stream.of(points.isEmpty() ? "" : points.get(i).toString());
            grid.add(Stream.concat(shown.stream().map(field -> ArmyText.cell(field, entry)), last)
                    .toList());
        }
        return "\n" + title + "\n" + grid;
    }
}
