package acies.engine.data;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A value from a file, with its place: text, a list or a map. Every reading that fails says where and why. */
public final class Node {
    private static final Set<String> YES = Set.of("true", "yes", "y", "on", "x", "1");
    private static final Set<String> NO = Set.of("false", "no", "n", "off", "-", "0", "");
    // A comma before exactly three digits could part thousands, so it is not read as a decimal mark.
    private static final Pattern NUMBER =
            Pattern.compile("[+-]?(\\d{1,15}(\\.\\d{0,20}|,\\d{1,2})?|\\.\\d{1,20})([eE][+-]?\\d{1,2})?");

    private final Place place;
    private final String key;
    private final @Nullable String text;
    private final @Nullable List<Node> items;
    private final @Nullable Map<String, Node> entries;

    private Node(
            Place place,
            String key,
            @Nullable String text,
            @Nullable List<Node> items,
            @Nullable Map<String, Node> entries) {
        this.place = place;
        this.key = key;
        this.text = text;
        this.items = items;
        this.entries = entries;
    }

    public static Node text(Place place, String text) {
        return new Node(place, "", text.strip(), null, null);
    }

    public static Node list(Place place, List<Node> items) {
        return new Node(place, "", null, List.copyOf(items), null);
    }

    public static Node map(Place place, Map<String, Node> entries) {
        Map<String, Node> named = new LinkedHashMap<>();
        entries.forEach((key, node) -> named.put(key, node.named(key)));
        return new Node(place, "", null, null, Collections.unmodifiableMap(named));
    }

    /** Builds a tree from maps, lists, nodes and anything else as its text. */
    public static Node of(Place place, Object value) {
        if (value instanceof Node node) {
            return node;
        }
        if (value instanceof List<?> list) {
            return list(place, list.stream().map(item -> of(place, item)).toList());
        }
        if (value instanceof Map<?, ?> map) {
            Map<String, Node> entries = new LinkedHashMap<>();
            map.forEach((key, item) -> entries.put(Words.id(key.toString()), of(place, item == null ? "" : item)));
            return map(place, entries);
        }
        return text(
                place,
                value instanceof Double real
                        ? BigDecimal.valueOf(real).stripTrailingZeros().toPlainString()
                        : value.toString());
    }

    /** The tree as maps, lists and strings: the reverse of {@link #of}. */
    public Object plain() {
        if (items != null) {
            return items.stream().map(Node::plain).toList();
        }
        if (entries == null) {
            return text();
        }
        Map<String, Object> plain = new LinkedHashMap<>();
        entries.forEach((name, node) -> plain.put(name, node.plain()));
        return plain;
    }

    private Node named(String name) {
        if (name.equals(key)) {
            return this;
        }
        List<Node> renamed = items == null
                ? null
                : items.stream().map(item -> item.named(name)).toList();
        return new Node(place, name, text, renamed, entries);
    }

    public Place place() {
        return place;
    }

    /** The key that this value, or the list that holds it, stands under. */
    public String key() {
        return key;
    }

    public BadInput fault(String message) {
        return new BadInput(List.of(new Fault(place, key, message)));
    }

    public boolean isMap() {
        return entries != null;
    }

    public boolean isList() {
        return items != null;
    }

    public boolean isBlank() {
        return text != null && text.isEmpty();
    }

    public boolean isNumber() {
        return text != null && NUMBER.matcher(text.replace('−', '-')).matches();
    }

    public Map<String, Node> entries() {
        if (entries == null && !isBlank()) {
            throw fault("expected keys with values here");
        }
        return entries == null ? Map.of() : entries;
    }

    public List<Node> items() {
        if (items == null && !isBlank()) {
            throw fault("expected a list here");
        }
        return items == null ? List.of() : items;
    }

    public @Nullable Node find(String name) {
        Node found = entries().get(name);
        return found == null || found.isBlank() ? null : found;
    }

    public boolean has(String name) {
        return find(name) != null;
    }

    public Node get(String name) {
        Node found = find(name);
        if (found == null) {
            throw fault("'" + name + "' is missing");
        }
        return found;
    }

    /** The value under a key, or the given one where the key is left out. */
    public Node get(String name, Object otherwise) {
        Node found = find(name);
        return found == null ? of(place, otherwise).named(name) : found;
    }

    public Node with(String name, Object value) {
        Map<String, Node> changed = new LinkedHashMap<>(entries());
        changed.put(name, of(place, value));
        return map(place, changed).named(key);
    }

    public Node without(Collection<String> names) {
        Map<String, Node> changed = new LinkedHashMap<>(entries());
        changed.keySet().removeAll(names);
        return map(place, changed).named(key);
    }

    /** Refuses every key but these. */
    public void allow(Collection<String> names) {
        Faults faults = new Faults();
        entries().forEach((name, node) -> {
            if (!names.contains(name)) {
                faults.add(new BadInput(node.place, Words.unknown("key", name, names)));
            }
        });
        faults.raise();
    }

    public String text() {
        if (text == null) {
            throw fault("expected a single value here");
        }
        return text;
    }

    public double number(double min, double max) {
        if (!isNumber()) {
            throw fault("expected a number, not " + Words.quote(text()));
        }
        double value = Double.parseDouble(text().replace('−', '-').replace(',', '.'));
        if (value < min || value > max) {
            throw fault("must be from " + of(place, min).text() + " to "
                    + of(place, max).text() + ", not " + text());
        }
        return value;
    }

    public int integer(int min, int max) {
        double value = number(min, max);
        if (value != Math.rint(value)) {
            throw fault("expected a whole number, not " + text());
        }
        return (int) value;
    }

    public boolean flag() {
        String word = Words.id(text());
        if (!YES.contains(word) && !NO.contains(word)) {
            throw fault("expected true or false, not " + Words.quote(text()));
        }
        return YES.contains(word);
    }

    public <T> T choice(Map<String, T> options) {
        T chosen = options.get(Words.id(text()));
        if (chosen == null) {
            throw fault(Words.unknown("value", text(), options.keySet()));
        }
        return chosen;
    }

    public <E extends Enum<E>> E choice(Class<E> type) {
        return choice(Words.byId(type));
    }
}
