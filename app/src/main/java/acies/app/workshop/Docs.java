package acies.app.workshop;

import acies.app.workshop.wire.Trouble;
import acies.engine.data.Fault;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.data.Words;
import acies.engine.form.Form;
import acies.record.file.Yaml;
import acies.table.game.Rules;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.json.JsonMapper;

/** Documents as the page has them: JSON, with every value in its plain spelling. */
final class Docs {
    private static final List<String> ORDER = List.of(
            "ruleset",
            "title",
            "name",
            "date",
            "summary",
            "text",
            "briefing",
            "source",
            "table",
            "rules",
            "terrain",
            "victory",
            "sides",
            "edge",
            "zone",
            "plan",
            "temperament",
            "traits",
            "size",
            "list",
            "leaders",
            "units",
            "owned");
    private static final Set<String> IDS =
            Set.of("ruleset", "kind", "plan", "edge", "soil", "side", "temperament", "nightfall");
    private static final Set<String> NUMBERS = Set.of(
            "at", "size", "facing", "line", "width", "depth", "outline", "from", "to", "radius", "turns", "files",
            "arrives", "bases");

    private Docs() {}

    static String json(Node doc) {
        return JsonMapper.shared().writeValueAsString(doc.plain());
    }

    static Node parse(String text) {
        return Yaml.parse("", text);
    }

    /** As its file would be, with the keys in their usual order. */
    static String yaml(Node doc) {
        Node ordered = ordered(doc);
        Node sides = ordered.get("sides", "");
        if (sides.isMap()) {
            for (Node side : sides.entries().values()) {
                sides = sides.with(side.key(), side.isMap() ? ordered(side) : side);
            }
            ordered = ordered.with("sides", sides);
        }
        return Yaml.write(ordered);
    }

    private static Node ordered(Node map) {
        Map<String, Node> entries = new LinkedHashMap<>();
        ORDER.stream().filter(map::has).forEach(key -> entries.put(key, map.get(key)));
        map.entries().forEach(entries::putIfAbsent);
        return Node.map(map.place(), entries);
    }

    /** The path of the entry on each line of a document that was read from {@link #yaml}. */
    static Map<Integer, String> paths(Node doc) {
        Map<Integer, String> paths = new HashMap<>();
        gather(doc, "", paths);
        return paths;
    }

    private static void gather(Node map, String prefix, Map<Integer, String> paths) {
        map.entries().forEach((key, part) -> {
            if (part.isMap()) {
                paths.putIfAbsent(part.place().line(), prefix + key);
                gather(part, prefix + key + ".", paths);
            }
            for (int i = 0; part.isList() && i < part.items().size(); i++) {
                if (part.items().get(i).isMap()) {
                    paths.put(part.items().get(i).place().line(), prefix + key + "." + i);
                }
            }
        });
    }

    static List<Trouble> troubles(List<Fault> faults, Map<Integer, String> paths) {
        return faults.stream()
                .map(fault -> new Trouble(
                        fault.place().line(), paths.getOrDefault(fault.place().line(), ""), fault.text()))
                .toList();
    }

    static String unit(Rules rules, Node unit) {
        return json(plainly(rules, Node.of(Place.NOWHERE, Map.of("units", unit)).get("units")));
    }

    /** A sound scenario or collection, however its author spelt it. */
    static Node plainly(Rules rules, Node node) {
        if (node.isList()) {
            return Node.list(
                    node.place(),
                    node.items().stream().map(item -> plainly(rules, item)).toList());
        }
        if (!node.isMap()) {
            if (NUMBERS.contains(node.key()) && node.isNumber()) {
                return Node.of(node.place(), node.number(-Double.MAX_VALUE, Double.MAX_VALUE));
            }
            boolean id = IDS.contains(node.key());
            return id ? Node.text(node.place(), Words.id(node.text())) : node;
        }
        Form<?> form = switch (node.key()) {
            case "units" -> rules.unitForm();
            case "leaders" -> rules.leaderForm();
            case "traits" -> rules.traitsForm();
            default -> null;
        };
        Map<String, Object> plain = new LinkedHashMap<>();
        Node rest = form == null ? node : node.without(form.keys());
        if (form != null) {
            Map<String, String> values =
                    form.write(form.read(node.without(rest.entries().keySet())));
            values.keySet().removeIf(key -> !node.has(key));
            plain.putAll(values);
        }
        rest.entries().values().stream()
                .filter(part -> !part.isBlank())
                .forEach(part -> plain.put(part.key(), part.key().equals("rules") ? part : plainly(rules, part)));
        return Node.of(node.place(), plain);
    }
}
