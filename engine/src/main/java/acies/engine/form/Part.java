package acies.engine.form;

import acies.engine.data.BadInput;
import acies.engine.data.Fault;
import acies.engine.data.Faults;
import acies.engine.data.Node;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The share of a form that fills one component of a record. */
sealed interface Part {
    /** A field with the way to its value from the form's record. The value is null where its part is left out. */
    record Leaf(Field field, Terms.Term term, Function<Object, @Nullable Object> from) {}

    /** Null where the part is left out or at fault. */
    @Nullable
    Object read(Node values, Faults faults);

    List<Leaf> leaves();

    default boolean isGiven(Node values) {
        return leaves().stream().anyMatch(leaf -> values.has(leaf.field().key()));
    }

    record Single(Leaf leaf, boolean nullable) implements Part {
        @Override
        public @Nullable Object read(Node values, Faults faults) {
            Field field = leaf.field();
            if (values.has(field.key()) || !field.otherwise().isEmpty()) {
                return faults.attempt(() -> leaf.term().read().apply(values.get(field.key(), field.otherwise())));
            }
            if (!nullable) {
                String options = field.options().isEmpty() ? "" : "; choose from " + String.join(", ", field.options());
                faults.add(new BadInput(List.of(new Fault(values.place(), field.key(), "is missing" + options))));
            }
            return null;
        }

        @Override
        public List<Leaf> leaves() {
            return List.of(leaf);
        }
    }

    record Nested(Constructor<?> maker, List<Part> parts, List<Leaf> leaves, boolean optional) implements Part {
        @Override
        public @Nullable Object read(Node values, Faults faults) {
            if (optional && !isGiven(values)) {
                return null;
            }
            int before = faults.count();
            @Nullable Object[] arguments = new Object[parts.size()];
            for (int i = 0; i < arguments.length; i++) {
                arguments[i] = parts.get(i).read(values, faults);
            }
            if (faults.count() > before) {
                return null;
            }
            try {
                return maker.newInstance(arguments);
            } catch (ReflectiveOperationException failure) {
                // A record's constructor refuses fields that disagree with each other.
                if (failure.getCause() instanceof BadInput problem) {
                    faults.add(problem.at(values.place()));
                    return null;
                }
                throw new LinkageError(maker.toString(), failure);
            }
        }
    }

    record Several(List<Part> entries) implements Part {
        @Override
        public Object read(Node values, Faults faults) {
            List<Object> read = new ArrayList<>();
            for (Part entry : entries) {
                Object value = entry.read(values, faults);
                if (value != null) {
                    read.add(value);
                }
            }
            return List.copyOf(read);
        }

        @Override
        public List<Leaf> leaves() {
            return entries.stream().flatMap(entry -> entry.leaves().stream()).toList();
        }
    }
}
