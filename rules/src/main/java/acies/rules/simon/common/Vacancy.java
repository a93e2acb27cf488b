package acies.rules.simon.common;

import acies.engine.state.Piece;
import acies.engine.state.Side;
import acies.table.geometry.Box;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds room for a piece that the rules pick up and put down somewhere else. */
public final class Vacancy {
    private Vacancy() {}

    /**
     * The first place that is free and suits, or null. The search spreads to the sides and rear of the wanted place.
     *
     * @param gap between one place tried and the next
     * @param reach how many places away it goes
     */
    public static @Nullable Box near(
            Table<?> table, Piece piece, Box wanted, int gap, int reach, Predicate<Box> suits) {
        for (int ring = 0; ring <= reach; ring++) {
            for (int tried = 2 * ring; tried >= 0; tried--) {
                int file = tried % 2 == 0 ? -tried / 2 : (tried + 1) / 2;
                int rank = ring - Math.abs(file);

                Box place = wanted.moved(
                        wanted.facing(),
                        (double) -rank * (wanted.depth() + gap),
                        (double) file * (wanted.width() + gap));
                if (table.hasRoom(piece, place) && suits.test(place)) {
                    return place;
                }
            }
        }
        return null;
    }

    /** Whether a place is more than a distance from all of a side's troops. */
    public static boolean isClearOf(Table<?> table, Side side, Box place, int distance) {
        int clear = distance + 2 * Box.TOUCH;
        for (Stand other : table.near(place, clear, side)) {
            if (place.gap(table.box(other)) <= clear) {
                return false;
            }
        }
        return true;
    }
}
