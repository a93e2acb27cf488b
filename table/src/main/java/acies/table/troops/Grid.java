package acies.table.troops;

import acies.table.geometry.Box;
import acies.table.geometry.Facing;

/** Finds the pieces near a box in a few word operations. The table is cut into strips both ways, each with a bit for every piece in it. */
final class Grid {
    private static final int STRIPS = 32;

    private final int words;
    private final double perUnit;
    /** By word and strip: first the strips from west to east, then those from south to north. */
    private final long[] bits;
    /** By piece: the strips that it is in, as {@link #strips} gives them. */
    private final long[] held;

    Grid(Box table, int pieces) {
        this.words = (pieces + Long.SIZE - 1) / Long.SIZE;
        this.perUnit = (double) STRIPS / Math.max(table.width(), table.depth());
        this.bits = new long[2 * STRIPS * words];
        this.held = new long[pieces];
    }

    int words() {
        return words;
    }

    /** A bit for each strip that a box reaches into, or comes within a margin of. */
    long strips(Box box, double margin) {
        double sin = Math.abs(Facing.sin(box.facing()));
        double cos = Math.abs(Facing.cos(box.facing()));
        return span(box.x(), box.halfDepth() * sin + box.halfWidth() * cos + margin)
                | span(box.y(), box.halfDepth() * cos + box.halfWidth() * sin + margin) << STRIPS;
    }

    private long span(int centre, double reach) {
        return (2L << strip(centre + reach)) - (1L << strip(centre - reach));
    }

    private int strip(double coordinate) {
        return Math.max(0, Math.min(STRIPS - 1, (int) (coordinate * perUnit + STRIPS / 2.0)));
    }

    void put(int piece, Box box) {
        long strips = strips(box, 0);
        for (long changed = strips ^ held[piece]; changed != 0; changed &= changed - 1) {
            bits[piece / Long.SIZE * 2 * STRIPS + Long.numberOfTrailingZeros(changed)] ^= 1L << piece;
        }
        held[piece] = strips;
    }

    /** Those of a word of pieces that are in the given strips both ways. */
    long within(long strips, int word, long pieces) {
        long found = pieces == 0 ? 0 : pieces & union((int) (strips >>> STRIPS), (2 * word + 1) * STRIPS);
        return found == 0 ? 0 : found & union((int) strips, 2 * word * STRIPS);
    }

    private long union(int strips, int first) {
        long union = 0;
        for (int left = strips; left != 0; left &= left - 1) {
            union |= bits[first + Integer.numberOfTrailingZeros(left)];
        }
        return union;
    }
}
