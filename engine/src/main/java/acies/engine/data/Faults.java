package acies.engine.data;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gathers faults, so that a wrong file is told all of them at once. */
public final class Faults {
    private static final int MOST = 200;

    private final Set<Fault> found = new LinkedHashSet<>();

    public void add(BadInput problem) {
        found.addAll(problem.faults());
        if (found.size() >= MOST) {
            raise();
        }
    }

    /** The result of the reading, or null when it is at fault. */
    public <T> @Nullable T attempt(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (BadInput problem) {
            add(problem);
            return null;
        }
    }

    /** The result of the reading, or a stand-in with which to go on looking for faults. */
    public <T> T orElse(T standIn, Supplier<T> reading) {
        return Objects.requireNonNullElse(attempt(reading), standIn);
    }

    public void check(Runnable reading) {
        try {
            reading.run();
        } catch (BadInput problem) {
            add(problem);
        }
    }

    /** The items that read without fault. */
    public <T> List<T> each(List<Node> items, Function<Node, T> reading) {
        List<T> read = new ArrayList<>();
        items.forEach(item -> check(() -> read.add(reading.apply(item))));
        return List.copyOf(read);
    }

    public int count() {
        return found.size();
    }

    /** Throws all that was found, in the order of its lines. */
    public void raise() {
        if (!found.isEmpty()) {
            throw new BadInput(found.stream()
                    .sorted(Comparator.comparingInt(fault -> fault.place().line()))
                    .toList());
        }
    }
}
