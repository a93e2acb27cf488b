package acies.engine.form;

import acies.engine.data.BadInput;
import acies.engine.data.Faults;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.data.Span;
import acies.engine.data.Words;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Reads and writes a record as flat keys. A nested record's keys take its name as a prefix ({@code a.type}), and a
 * list's later entries are numbered ({@code a2.type}).
 */
public final class Form<R extends Record> {
    private final Class<R> type;
    private final Part root;
    private final Map<String, Part.Leaf> leaves = new LinkedHashMap<>();

    private Form(Class<R> type, Terms terms) {
        this.type = type;
        this.root = new Parts(terms).nested(type, "", "", false, self -> self);
        root.leaves().forEach(leaf -> leaves.put(leaf.field().key(), leaf));
    }

    public static <R extends Record> Form<R> of(Class<R> type, Terms terms) {
        return new Form<>(type, terms);
    }

    /** The name of a list's entry: {@code a}, {@code a2}, {@code a3}. */
    public static String numbered(String name, int index) {
        return index == 0 ? name : name + (index + 1);
    }

    public List<Field> fields() {
        return leaves.values().stream().map(Part.Leaf::field).toList();
    }

    public Set<String> keys() {
        return Collections.unmodifiableSet(leaves.keySet());
    }

    /** Reads a map of keys, and reports all its faults at once. */
    public R read(Node values) {
        Faults faults = new Faults();
        faults.check(() -> values.allow(leaves.keySet()));
        Object read = root.read(values, faults);
        faults.raise();
        return type.cast(Objects.requireNonNull(read));
    }

    /** Reads {@code key=value} arguments. */
    public R read(List<String> arguments) {
        Map<String, Node> values = new LinkedHashMap<>();
        for (String argument : arguments) {
            int equals = argument.indexOf('=');
            if (equals < 1 || equals == argument.length() - 1) {
                throw new BadInput("expected KEY=VALUE, not " + Words.quote(argument));
            }
            String key = Words.id(argument.substring(0, equals));
            if (values.put(key, Node.text(Place.NOWHERE, argument.substring(equals + 1))) != null) {
                throw new BadInput(Words.quote(key) + " is given twice");
            }
        }
        return read(Node.map(Place.NOWHERE, values));
    }

    /** Every key that has a value, such that reading them gives an equal record. */
    public Map<String, String> write(Record value) {
        Map<String, String> written = new LinkedHashMap<>();
        leaves.forEach((key, leaf) -> {
            Object held = leaf.from().apply(type.cast(value));
            if (held != null) {
                written.put(key, leaf.term().write().apply(held));
            }
        });
        return written;
    }

    /** A house rule's test of a situation: all of its {@code when} holds, and not all of its {@code unless}. */
    public Predicate<R> condition(Node rule) {
        Predicate<R> when = allOf(rule.get("when"));
        return rule.has("unless") ? when.and(allOf(rule.get("unless")).negate()) : when;
    }

    private Predicate<R> allOf(Node tests) {
        tests.allow(leaves.keySet());
        Predicate<R> all = value -> true;
        for (Node test : tests.entries().values()) {
            Part.Leaf leaf = Objects.requireNonNull(leaves.get(test.key()));
            Predicate<Object> any = (test.isList() ? test.items() : List.of(test))
                    .stream().map(wanted -> matcher(leaf, wanted)).reduce(held -> false, Predicate::or);
            all = all.and(value -> {
                Object held = leaf.from().apply(value);
                return held != null && any.test(held);
            });
        }
        return all;
    }

    private static Predicate<Object> matcher(Part.Leaf leaf, Node wanted) {
        Span span = leaf.field().kind() == Field.Kind.NUMBER ? Span.parse(wanted.text()) : null;
        if (span != null) {
            return held -> span.holds(((Number) held).doubleValue());
        }
        return leaf.term().read().apply(wanted)::equals;
    }
}
