package acies.engine.form;

import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.data.Words;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The ruleset's own kinds of value that a form may hold, such as its troop types. */
public final class Terms {
    public static final Terms NONE = new Terms(Map.of());

    record Term(Field.Kind kind, List<String> options, Function<Node, Object> read, Function<Object, String> write) {}

    private final Map<Class<?>, Term> terms;

    private Terms(Map<Class<?>, Term> terms) {
        this.terms = terms;
    }

    /** Values named in the rule data. */
    public <T> Terms choice(Class<T> type, Map<String, T> options) {
        return with(type, choiceOf(options));
    }

    /** Values with a notation: {@code parse} throws {@link BadInput}, and {@code toString} writes one back. */
    public <T> Terms parsed(Class<T> type, Function<String, T> parse) {
        Function<Node, Object> read = node -> {
            String text = node.text();
            try {
                return parse.apply(text);
            } catch (BadInput problem) {
                throw node.fault(problem.faults().get(0).message());
            }
        };
        return with(type, new Term(Field.Kind.TEXT, List.of(), read, Object::toString));
    }

    private Terms with(Class<?> type, Term term) {
        Map<Class<?>, Term> more = new HashMap<>(terms);
        more.put(type, term);
        return new Terms(Map.copyOf(more));
    }

    /** How to read and write a single value, or null for a type that is made of several. */
    @Nullable
    Term find(Class<?> type, int min, int max) {
        if (terms.containsKey(type)) {
            return terms.get(type);
        }
        if (type == boolean.class || type == Boolean.class) {
            return new Term(Field.Kind.FLAG, List.of(), Node::flag, Object::toString);
        }
        if (type == int.class || type == Integer.class) {
            return new Term(Field.Kind.NUMBER, List.of(), node -> node.integer(min, max), Object::toString);
        }
        if (type == double.class) {
            return new Term(
                    Field.Kind.NUMBER,
                    List.of(),
                    node -> node.number(min, max),
                    value -> Node.of(Place.NOWHERE, value).text());
        }
        if (type == String.class) {
            return new Term(Field.Kind.TEXT, List.of(), Node::text, Object::toString);
        }
        if (!type.isEnum()) {
            return null;
        }
        Map<String, Object> constants = new LinkedHashMap<>();
        for (Object constant : type.getEnumConstants()) {
            constants.put(Words.id((Enum<?>) constant), constant);
        }
        return choiceOf(constants);
    }

    private static Term choiceOf(Map<String, ?> options) {
        Map<Object, String> ids = new HashMap<>();
        options.forEach((id, value) -> ids.put(value, id));
        return new Term(
                Field.Kind.CHOICE,
                List.copyOf(options.keySet()),
                node -> node.choice(options),
                value -> Objects.requireNonNull(ids.get(value)));
    }
}
