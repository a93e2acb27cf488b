package acies.app.cli;

import acies.engine.form.Field;
import acies.engine.form.Form;
import acies.record.army.ArmyText;
import acies.record.library.Army;
import acies.record.library.Rulebook;
import acies.table.game.Rules;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An army on parade: a table of its leaders and one of its units. */
record Muster(Rulebook rulebook, Army army) {
    record Mustered(
            String name,
            String ruleset,
            int bases,
            List<Map<String, Object>> units,
            List<Map<String, Object>> leaders,
            Map<String, Object> traits,
            @Nullable Long seed) {}

    /** The seed is null for an army that was not rolled. */
    Answer answer(@Nullable Long seed, String postscript) {
        Rules rules = rulebook.rules();
        ArmyText text = new ArmyText(rulebook, army);
        List<Map<String, Object>> units = typed(rules.unitForm(), text.units());
        for (int i = 0; i < units.size(); i++) {
            units.get(i).putIfAbsent("bases", army.units().get(i).bases());
        }
        Mustered mustered = new Mustered(
                army.name(),
                rulebook.id(),
                army.bases(),
                units,
                typed(rules.leaderForm(), text.leaders()),
                typed(rules.traitsForm(), List.of(text.traits())).get(0),
                seed);
        return new Answer(
                mustered,
                Grid.oneLine(army.name()) + " (" + rulebook.id() + "): " + Figures.count(units.size(), "unit") + ", "
                        + Figures.count(army.bases(), "base") + "\n"
                        + table("Traits", rules.traitsForm(), List.of(text.traits()))
                        + table("Leaders", rules.leaderForm(), text.leaders())
                        + table("Units", rules.unitForm(), text.units())
                        + (seed == null ? "\n" : "\nSeed: " + seed + "\n")
                        + postscript);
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
    private static String table(String title, Form<?> form, List<Map<String, String>> entries) {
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
                .collect(Collectors.joining()));
        grid.add(shown.stream().map(Field::key).toList());
        entries.forEach(entry -> grid.add(
                shown.stream().map(field -> ArmyText.cell(field, entry)).toList()));
        return "\n" + title + "\n" + grid;
    }
}
