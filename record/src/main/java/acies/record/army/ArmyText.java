package acies.record.army;

import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.form.Field;
import acies.engine.form.Form;
import acies.record.file.CsvWriter;
import acies.record.file.Yaml;
import acies.record.library.Army;
import acies.record.library.Rulebook;
import acies.table.game.Rules;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An army with each value in its plain spelling, to be shown or written as a file that reads back the same. */
public final class ArmyText {
    private final Rulebook rulebook;
    private final Rules rules;
    private final Army army;

    public ArmyText(Rulebook rulebook, Army army) {
        this.rulebook = rulebook;
        this.rules = rulebook.rules();
        this.army = army;
    }

    public List<Map<String, String>> units() {
        return written(rules.unitForm(), army.units());
    }

    public List<Map<String, String>> leaders() {
        return written(rules.leaderForm(), army.leaders());
    }

    public Map<String, String> traits() {
        Form<?> form = rules.traitsForm();
        return form.write(form.read(army.source().get("traits", Map.of())));
    }

    private static List<Map<String, String>> written(Form<?> form, List<?> specs) {
        return specs.stream().map(spec -> form.write((Record) spec)).toList();
    }

    public String yaml() {
        return Yaml.write(tree());
    }

    /** With its list and size, if it has them. */
    public Node tree() {
        Map<String, Object> file = new LinkedHashMap<>();
        file.put("ruleset", rulebook.id());
        file.put("name", army.name());
        file.put("text", army.source().get("text", "").text());
        file.put("traits", brief(rules.traitsForm(), List.of(traits())).get(0));
        file.put("leaders", brief(rules.leaderForm(), leaders()));
        file.put("units", brief(rules.unitForm(), units()));
        file.put("size", army.source().get("size", "").plain());
        file.put("list", army.source().get("list", "").plain());
        file.values().removeIf(List.of("", Map.of(), List.of())::contains);
        return Node.of(Place.NOWHERE, file);
    }

    /** Without the values that are as they would be when left out. */
    private static List<Map<String, String>> brief(Form<?> form, List<Map<String, String>> entries) {
        for (Field field : form.fields()) {
            if (field.kind() == Field.Kind.FLAG || field.otherwise().equals("none")) {
                entries.forEach(entry -> entry.remove(field.key(), field.otherwise()));
            }
            if (!field.required() && field.otherwise().isEmpty()) {
                entries.forEach(entry -> dropIfImplied(form, entry, field.key()));
            }
        }
        return entries;
    }

    /** A value that follows from the others, as from the troop type, should go on following them when they change. */
    private static void dropIfImplied(Form<?> form, Map<String, String> entry, String key) {
        if (entry.containsKey(key)) {
            Node rest = Node.of(Place.NOWHERE, entry).without(List.of(key));
            if (form.write(form.read(rest)).getOrDefault(key, "").equals(entry.get(key))) {
                entry.remove(key);
            }
        }
    }

    public String csv() {
        List<Map<String, String>> units = units();
        List<Map<String, String>> leaders = leaders();
        List<Map<String, String>> rows = new ArrayList<>();
        for (int i = 0; i < Math.max(units.size(), leaders.size()); i++) {
            Map<String, String> row = new LinkedHashMap<>();
            if (i < units.size()) {
                fill(row, "", rules.unitForm(), units.get(i));
            }
            if (i == 0) {
                row.put(ArmySheet.ARMY, army.name());
                fill(row, ArmySheet.TRAITS, rules.traitsForm(), traits());
            }
            if (i < leaders.size()) {
                fill(row, ArmySheet.LEADER, rules.leaderForm(), leaders.get(i));
            }
            rows.add(row);
        }
        List<String> header = List.copyOf(rows.get(0).keySet());
        StringWriter text = new StringWriter();
        try (CsvWriter csv = new CsvWriter(text)) {
            csv.row(header);
            rows.forEach(row -> csv.row(
                    header.stream().map(column -> row.getOrDefault(column, "")).toList()));
        }
        // Excel takes a file for UTF-8 only when it starts with a byte-order mark.
        return (text.toString().chars().allMatch(letter -> letter < 128) ? "" : "\ufeff") + text;
    }

    private static void fill(Map<String, String> row, String prefix, Form<?> form, Map<String, String> values) {
        form.fields().forEach(field -> row.put(prefix + field.key(), cell(field, values)));
    }

    /** A value as a roster shows it: flags are yes or no, and what is left out is empty. */
    public static String cell(Field field, Map<String, String> values) {
        String value = values.getOrDefault(field.key(), "");
        if (field.kind() != Field.Kind.FLAG || value.isEmpty()) {
            return value;
        }
        return Boolean.parseBoolean(value) ? "yes" : "no";
    }
}
