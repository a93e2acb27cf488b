package acies.app.cli;

import acies.engine.data.Words;
import acies.engine.form.Field;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A form's keys for a reader. Parts that take the same keys, such as the two sides, are told once. */
final class KeyList {
    /** A key is required only where its group, if it has one, is given. */
    record Key(
            String key,
            String about,
            String kind,
            List<String> options,
            @Nullable Integer min,
            @Nullable Integer max,
            boolean required,
            String otherwise,
            String group) {
        static Key of(Field field) {
            boolean number = field.kind() == Field.Kind.NUMBER;
            return new Key(
                    field.key(),
                    field.about(),
                    Words.id(field.kind()),
                    field.options(),
                    number ? field.min() : null,
                    number ? field.max() : null,
                    field.required(),
                    field.otherwise(),
                    field.group());
        }

        String prefix() {
            return key.substring(0, key.lastIndexOf('.') + 1);
        }

        String meaning() {
            String usual = otherwise.isEmpty() || otherwise.equals("false") ? "" : " (default " + otherwise + ")";
            return about + usual + (options.isEmpty() ? "" : ": " + String.join(", ", options));
        }

        List<String> row(String prefix) {
            String name = prefix + key.substring(prefix().length()) + (required ? " *" : "");
            return List.of(name, min == null ? kind : min + " to " + max, meaning());
        }
    }

    private KeyList() {}

    static String of(List<Key> keys) {
        Map<List<List<String>>, List<List<Key>>> alike = new LinkedHashMap<>();
        for (List<Key> part : keys.stream()
                .collect(Collectors.groupingBy(Key::prefix, LinkedHashMap::new, Collectors.toList()))
                .values()) {
            alike.computeIfAbsent(part.stream().map(key -> key.row("")).toList(), unused -> new ArrayList<>())
                    .add(part);
        }
        Grid grid = new Grid("lll");
        for (List<List<Key>> parts : alike.values()) {
            List<Key> first = parts.get(0);
            first.forEach(key -> grid.add(key.row(key.prefix())));
            List<Key> heads = parts.stream().map(part -> part.get(0)).toList();
            String same = "the same keys as " + heads.get(0).prefix();
            heads.stream()
                    .skip(1)
                    .filter(head -> head.group().isEmpty())
                    .forEach(head -> grid.add(head.prefix(), "", same));
            List<String> optional = heads.stream()
                    .filter(head -> !head.group().isEmpty())
                    .map(Key::prefix)
                    .toList();
            if (!optional.isEmpty()) {
                grid.add(
                        "",
                        "",
                        "optional: " + (heads.size() > 1 ? same + " under " : "all of ") + String.join(" ", optional));
            }
        }
        return keys.isEmpty() ? "  no keys\n" : grid.toString();
    }
}
