package acies.lab.study;

import acies.engine.state.Side;
import org.jspecify.annotations.Nullable;

/** One line of a study's results: one set of rules, or one pairing of a tournament. */
public final class Row {
    private final String label;
    private final @Nullable Double value;
    private final String first;
    private final String second;
    final Meeting meeting;

    Row(String label, @Nullable Double value, Meeting meeting) {
        this(label, value, meeting.name(Side.A), meeting.name(Side.B), meeting);
    }

    Row(String label, @Nullable Double value, String first, String second, Meeting meeting) {
        this.label = label;
        this.value = value;
        this.first = first;
        this.second = second;
        this.meeting = meeting;
    }

    public String label() {
        return label;
    }

    /** The number that a sweep gives its rule here, if it is one. */
    public @Nullable Double value() {
        return value;
    }

    /** The army whose wins are counted. */
    public String first() {
        return first;
    }

    public String second() {
        return second;
    }
}
