package acies.app.wire;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes records as TypeScript interfaces. */
final class TypeScript {
    private static final Map<Type, String> SCALARS = Map.of(
            String.class, "string",
            boolean.class, "boolean",
            int.class, "number",
            Integer.class, "number",
            Long.class, "number",
            double.class, "number",
            Double.class, "number");

    private TypeScript() {}

    static String of(List<Class<?>> records) {
        return records.stream()
                .sorted(Comparator.comparing(Class::getSimpleName))
                .map(TypeScript::declaration)
                .collect(joining("\n", "// Generated from the records in acies.app.wire by WireTypesTest.\n\n", ""));
    }

    private static String declaration(Class<?> type) {
        return Arrays.stream(type.getRecordComponents())
                .map(TypeScript::field)
                .collect(joining("", "export interface " + type.getSimpleName() + " {\n", "}\n"));
    }

    private static String field(RecordComponent component) {
        AnnotatedType type = component.getAnnotatedType();
        String orNull = type.isAnnotationPresent(Nullable.class) ? " | null" : "";
        return "  readonly " + component.getName() + ": " + name(type) + orNull + ";\n";
    }

    private static String name(AnnotatedType type) {
        if (type instanceof AnnotatedParameterizedType list
                && list.getType().getTypeName().startsWith("java.util.List<")) {
            return "readonly " + name(list.getAnnotatedActualTypeArguments()[0]) + "[]";
        }
        if (type.getType() instanceof Class<?> plain && plain.isRecord()) {
            return plain.getSimpleName();
        }
        String scalar = SCALARS.get(type.getType());
        if (scalar == null) {
            throw new IllegalArgumentException("The wire cannot carry " + type);
        }
        return scalar;
    }
}
