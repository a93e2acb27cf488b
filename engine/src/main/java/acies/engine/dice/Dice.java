package acies.engine.dice;

import acies.engine.data.Bands;
import java.util.Arrays;
import java.util.List;

/** Rules ask only for what they use, so that an enumerator has few cases to walk. */
public interface Dice {
    /** One face, from 1. */
    int roll(int sides);

    /** Says what the next dice are for. Real dice ignore it; a search uses it to give two plans the same luck. */
    default void cue(int purpose) {}

    default int d6() {
        return roll(6);
    }

    /** The index of the first of the rising {@code tops} that the face does not exceed, or their number. */
    default int band(int sides, int... tops) {
        int face = roll(sides);
        int band = 0;
        while (band < tops.length && face > tops[band]) {
            band++;
        }
        return band;
    }

    /** Whether the face is {@code top} or less. */
    default boolean atMost(int sides, int top) {
        return band(sides, top) == 0;
    }

    /** The row of a table that one die picks. */
    default <T> Bands.Band<T> row(int sides, Bands<T> table) {
        List<Bands.Band<T>> rows = table.rows();
        int[] tops = new int[rows.size() - 1];
        Arrays.setAll(tops, row -> rows.get(row).span().to());
        return rows.get(band(sides, tops));
    }

    /** How many of {@code count} d6 show {@code need} or more. */
    default int successes(int count, int need) {
        int successes = 0;
        for (int i = 0; i < count; i++) {
            successes += d6() >= need ? 1 : 0;
        }
        return successes;
    }

    default <T> T pick(List<T> options) {
        return options.get(options.size() == 1 ? 0 : roll(options.size()) - 1);
    }
}
