package acies.record.save;

import acies.engine.data.BadInput;
import acies.engine.data.Words;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.exc.InvalidNullException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.databind.introspect.Annotated;
import tools.jackson.databind.introspect.AnnotatedParameter;
import tools.jackson.databind.introspect.JacksonAnnotationIntrospector;
import tools.jackson.databind.json.JsonMapper;

/** Records as JSON. Reading is strict: every key must be known, and only what is {@link Nullable} may be left out. */
public final class Json {
    private static final int DEEPEST = 64;
    private static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(DEEPEST)
                            .build())
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .build())
            .annotationIntrospector(new NullMarks())
            .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .changeDefaultPropertyInclusion(inclusion -> inclusion.withValueInclusion(JsonInclude.Include.NON_NULL))
            .build();

    private static final class NullMarks extends JacksonAnnotationIntrospector {
        private static final long serialVersionUID = 1L;

        @Override
        public JsonSetter.Value findSetterInfo(MapperConfig<?> config, Annotated member) {
            if (member instanceof AnnotatedParameter parameter
                    && parameter.getDeclaringClass().isRecord()) {
                boolean nullable = parameter
                        .getDeclaringClass()
                        .getRecordComponents()[parameter.getIndex()]
                        .getAnnotatedType()
                        .isAnnotationPresent(Nullable.class);
                return JsonSetter.Value.construct(nullable ? Nulls.SET : Nulls.FAIL, Nulls.FAIL);
            }
            return super.findSetterInfo(config, member);
        }
    }

    private Json() {}

    public static byte[] write(Record value) {
        return MAPPER.writeValueAsBytes(value);
    }

    /** What is wrong with the text is thrown as {@link BadInput}, with the key or the line where it is. */
    public static <T extends Record> T read(byte[] json, Class<T> type) {
        try {
            T value = MAPPER.readValue(json, type);
            if (value == null) {
                throw new BadInput("expected a JSON object");
            }
            return value;
        } catch (JacksonException failure) {
            throw new BadInput(cause(failure));
        }
    }

    private static String cause(JacksonException failure) {
        StringBuilder path = new StringBuilder();
        for (JacksonException.Reference step : failure.getPath()) {
            path.append(
                    step.getPropertyName() == null
                            ? "[" + step.getIndex() + "]"
                            : (path.isEmpty() ? "" : ".") + step.getPropertyName());
        }
        String key = Words.quote(path.toString());
        if (failure.getCause() instanceof BadInput problem) {
            return problem.faults().get(0).text();
        }
        if (failure instanceof UnexpectedEndOfInputException) {
            return "the JSON is cut short";
        }
        if (failure instanceof StreamConstraintsException) {
            return "the JSON is nested too deeply, or has too long a value";
        }
        if (failure instanceof StreamReadException) {
            return "the JSON is not valid at line " + failure.getLocation().getLineNr() + ", column "
                    + failure.getLocation().getColumnNr();
        }
        if (failure instanceof UnrecognizedPropertyException) {
            return "unknown key " + key;
        }
        if (failure instanceof InvalidNullException) {
            return key + " is missing";
        }
        return path.isEmpty() ? "expected a JSON object" : key + " has the wrong kind of value";
    }
}
