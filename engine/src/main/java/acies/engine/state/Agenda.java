package acies.engine.state;

import java.util.Arrays;
import java.util.List;

/** What happens next, as a stack of tasks. A task is a step's number with up to four arguments. */
public final class Agenda {
    public static final int NONE = -1;

    /** Sides and pieces are given by their index, or {@link #NONE}. */
    public record Entry(int step, int side, int piece, int other, int value) {}

    private Entry[] entries = new Entry[16];
    private int size;

    public void push(Entry entry) {
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, 2 * size);
        }
        entries[size++] = entry;
    }

    public Entry top() {
        return entries[size - 1];
    }

    public void pop() {
        size--;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public void clear() {
        size = 0;
    }

    /** From the last to be done to the next. */
    public List<Entry> entries() {
        return List.of(Arrays.copyOf(entries, size));
    }

    void copyFrom(Agenda other) {
        if (entries.length < other.size) {
            entries = new Entry[other.entries.length];
        }
        System.arraycopy(other.entries, 0, entries, 0, other.size);
        size = other.size;
    }
}
