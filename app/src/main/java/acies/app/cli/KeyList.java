package acies.app.cli;

import acies.engine.data.Words;
import acies.engine.form.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

        Key unprefixed() {
            return new Key(key.substring(prefix().length()), about, kind, options, min, max, required, otherwise, "");
        }
    }

    /** A longer list of options is given once. */
    private static final int SHORT_LIST = 6;

    private final Map<List<String>, String> listedAt = new HashMap<>();

    String of(String procedure, List<Key> keys) {
        Map<List<Key>, List<Key>> alike = new LinkedHashMap<>();
        for (List<Key> part : keys.stream()
                .collect(Collectors.groupingBy(Key::prefix, LinkedHashMap::new, Collectors.toList()))
                .values()) {
            alike.computeIfAbsent(part.stream().map(Key::unprefixed).toList(), unused -> new ArrayList<>())
                    .add(part.get(0));
        }
        Grid grid = new Grid("lll");
        alike.forEach((part, heads) -> {
            String prefix = heads.get(0).prefix();
            for (Key key : part) {
                String name = prefix + key.key();
                grid.add(
                        name + (key.required() ? " *" : ""),
                        key.min() == null ? key.kind() : key.min() + " to " + key.max(),
                        meaning(key, name + " in " + procedure));
            }
            String others = prefixes(heads.stream().skip(1));
            String optional =
                    prefixes(heads.stream().filter(head -> !head.group().isEmpty()));
            if (!others.isEmpty()) {
                grid.add("", "", "The same keys go under " + others);
            }
            if (!optional.isEmpty()) {
                grid.add("", "", "May be left out altogether: " + optional);
            }
        });
        return keys.isEmpty() ? "  no keys\n" : grid.toString();
    }

    private static String prefixes(Stream<Key> keys) {
        return keys.map(Key::prefix).collect(Collectors.joining(" "));
    }

    private String meaning(Key key, String place) {
        String usual = key.otherwise().isEmpty() || key.otherwise().equals("false")
                ? ""
                : " (default " + key.otherwise() + ")";
        if (key.options().isEmpty()) {
            return key.about() + usual;
        }
        String earlier = key.options().size() > SHORT_LIST ? listedAt.putIfAbsent(key.options(), place) : null;
        return key.about() + usual + ": " + (earlier == null ? String.join(", ", key.options()) : "as for " + earlier);
    }
}
