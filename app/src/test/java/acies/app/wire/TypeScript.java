package acies.app.wire;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.ParameterizedType;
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
            long.class, "number",
            Long.class, "number",
            double.class, "number",
            Double.class, "number");

    private TypeScript() {}

    /** The records of one package. Those of the table's wire that they use are imported. */
    static String of(String source, List<Class<?>> records) {
        String declarations = records.stream()
                .sorted(Comparator.comparing(Class::getSimpleName))
                .map(TypeScript::declaration)
                .collect(joining("\n"));
        String imports = records.stream()
                .flatMap(type -> Arrays.stream(type.getRecordComponents()))
                .map(component -> element(component.getGenericType()))
                .filter(type -> type.isRecord() && !records.contains(type))
                .map(Class::getSimpleName)
                .distinct()
                .sorted()
                .collect(joining(", "));
        return "// Generated from the records in " + source + " by WireTypesTest.\n\n"
                + (imports.isEmpty() ? "" : "import type { " + imports + " } from \"../wire\";\n\n") + declarations;
    }

    private static Class<?> element(Type type) {
        return type instanceof ParameterizedType list ? element(list.getActualTypeArguments()[0]) : (Class<?>) type;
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
