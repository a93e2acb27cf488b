package acies.engine.form;

import acies.engine.data.Words;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Works out a form's parts from a record's components. */
final class Parts {
    private record Plain(@Key int value) {}

    private static final Key PLAIN =
            Objects.requireNonNull(Plain.class.getRecordComponents()[0].getAnnotation(Key.class));

    private final Terms terms;

    Parts(Terms terms) {
        this.terms = terms;
    }

    Part nested(Class<?> type, String prefix, String group, boolean optional, Function<Object, @Nullable Object> from) {
        RecordComponent[] components = type.getRecordComponents();
        String inside = optional ? prefix.substring(0, prefix.length() - 1) : group;
        List<Part> parts = Arrays.stream(components)
                .map(component -> part(component, prefix, inside, from))
                .toList();
        try {
            Constructor<?> maker = type.getDeclaredConstructor(
                    Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
            maker.setAccessible(true);
            return new Part.Nested(
                    maker,
                    parts,
                    parts.stream().flatMap(part -> part.leaves().stream()).toList(),
                    optional);
        } catch (NoSuchMethodException impossible) {
            throw new LinkageError(type.getName(), impossible);
        }
    }

    private Part part(
            RecordComponent component, String prefix, String group, Function<Object, @Nullable Object> owner) {
        Key key = Objects.requireNonNullElse(component.getAnnotation(Key.class), PLAIN);
        String own = key.name().isEmpty() ? Words.idOfJavaName(component.getName()) : key.name();
        String name = prefix + own;
        boolean nullable = component.getAnnotatedType().isAnnotationPresent(Nullable.class);
        Method accessor = component.getAccessor();
        accessor.setAccessible(true);
        Function<Object, @Nullable Object> from = root -> get(accessor, owner.apply(root));

        Terms.Term term = terms.find(component.getType(), key.min(), key.max());
        if (term != null) {
            String otherwise =
                    component.getType() == boolean.class && key.otherwise().isEmpty() ? "false" : key.otherwise();
            String about = key.about().isEmpty() ? Words.plain(own) : key.about();
            boolean required = !nullable && otherwise.isEmpty();
            Field field = new Field(
                    name, about, term.kind(), term.options(), key.min(), key.max(), required, otherwise, group);
            return new Part.Single(new Part.Leaf(field, term, from), nullable);
        }
        if (component.getType() != List.class) {
            return nested(component.getType(), key.inline() ? prefix : name + ".", group, nullable, from);
        }
        Class<?> entryType = (Class<?>) ((ParameterizedType) component.getGenericType()).getActualTypeArguments()[0];
        List<Part> entries = new ArrayList<>();
        for (int i = 0; i < key.max(); i++) {
            int index = i;
            entries.add(nested(
                    entryType,
                    Form.numbered(name, i) + ".",
                    group,
                    i >= key.min(),
                    root -> from.apply(root) instanceof List<?> list && index < list.size() ? list.get(index) : null));
        }
        return new Part.Several(entries);
    }

    private static @Nullable Object get(Method accessor, @Nullable Object owner) {
        try {
            return owner == null ? null : accessor.invoke(owner);
        } catch (ReflectiveOperationException failure) {
            throw new LinkageError(accessor.toString(), failure);
        }
    }
}
