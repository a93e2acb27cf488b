package acies.record.army;

import acies.engine.data.Node;
import acies.engine.form.Field;
import acies.engine.form.Form;
import acies.record.library.Army;
import acies.record.library.Library;
import acies.record.library.Rulebook;
import acies.table.scenario.UnitSpec;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What the workshop needs to know of a ruleset, from its {@code workshop.yaml}.
 *
 * @param priced the keys of a unit that make it better or worse
 * @param general likewise for the general
 * @param figures the keys that say which figures a unit is made of
 * @param bases the rule values that give base sizes, by their paths, each with its label
 * @param victory likewise for the values that end a battle
 */
public record Kit(
        Rulebook rulebook,
        List<String> priced,
        List<String> general,
        List<String> figures,
        Map<String, String> bases,
        Map<String, String> victory) {
    public static Kit of(Rulebook rulebook) {
        Node file = Library.standard().extra(rulebook.id(), "workshop");
        return new Kit(
                rulebook,
                texts(file.get("priced", List.of("type"))),
                texts(file.get("general", List.of())),
                texts(file.get("figures", List.of("type"))),
                labels(file.get("bases", Map.of())),
                labels(file.get("victory", Map.of())));
    }

    private static List<String> texts(Node list) {
        return list.items().stream().map(Node::text).toList();
    }

    private static Map<String, String> labels(Node map) {
        Map<String, String> labels = new LinkedHashMap<>();
        map.entries().forEach((path, label) -> labels.put(path, label.text()));
        return labels;
    }

    /** A unit's priced qualities: 1 for a flag or a choice that it has, such as {@code grade.raw}, or else a number. */
    public Map<String, Double> qualities(UnitSpec unit) {
        Map<String, Double> qualities = qualities(rulebook.rules().unitForm(), (Record) unit, priced, "");
        unit.parts().forEach((key, part) -> {
            if (part instanceof Number number) {
                qualities.put(key, number.doubleValue());
            } else {
                qualities.put(key + "." + part, 1.0);
            }
        });
        return qualities;
    }

    /** What the army's traits and its general give to every unit. */
    public Map<String, Double> qualities(Army army) {
        Form<?> traits = rulebook.rules().traitsForm();
        Map<String, Double> qualities =
                qualities(traits, traits.read(army.source().get("traits", Map.of())), traits.keys(), "traits.");
        if (!army.leaders().isEmpty()) {
            qualities.putAll(qualities(
                    rulebook.rules().leaderForm(), (Record) army.leaders().get(0), general, "general."));
        }
        return qualities;
    }

    private static Map<String, Double> qualities(Form<?> form, Record spec, Collection<String> keys, String prefix) {
        Map<String, String> values = form.write(spec);
        Map<String, Double> qualities = new TreeMap<>();
        for (Field field : form.fields()) {
            String value = keys.contains(field.key()) ? values.get(field.key()) : null;
            if (value == null || field.kind() == Field.Kind.TEXT) {
                continue;
            }
            if (field.kind() == Field.Kind.NUMBER) {
                qualities.put(prefix + field.key(), Double.valueOf(value));
            } else if (field.kind() == Field.Kind.CHOICE) {
                qualities.put(prefix + field.key() + "." + value, 1.0);
            } else if (Boolean.parseBoolean(value)) {
                qualities.put(prefix + field.key(), 1.0);
            }
        }
        return qualities;
    }
}
