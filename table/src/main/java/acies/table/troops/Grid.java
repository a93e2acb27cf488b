package acies.table.troops;

import acies.table.geometry.Box;
import java.util.Arrays;

/**
 * Finds the pieces near a box in four word operations. The table is cut into strips both ways. For each strip one mask has the
 * pieces that begin in or before it, and another those that end before it.
 */
final class Grid {
    private static final int STRIPS = 32;
    /** West, east, south and north. */
    private static final int EDGES = 4;

    /** The strips in 2^32 units of length. */
    private final long scale;
    /** By word, edge and strip: the pieces with that edge before that strip. */
    private final long[] before;
    /** By piece and edge: the strip that it lies in. */
    private final int[] held;

    Grid(Box table, int pieces) {
        this.scale = ((long) STRIPS << Integer.SIZE) / Math.max(table.width(), table.depth());
        this.before = new long[words(pieces) * EDGES * (STRIPS + 1)];
        this.held = new int[pieces * EDGES];
        // From the middle, a piece has least far to be shifted when it is first put.
        Arrays.fill(held, STRIPS / 2);
        Arrays.setAll(before, i -> i % (STRIPS + 1) > STRIPS / 2 ? -1 : 0);
    }

    Grid(Grid original) {
        this.scale = original.scale;
        this.before = original.before.clone();
        this.held = original.held.clone();
    }

    void follow(Grid original) {
        System.arraycopy(original.before, 0, before, 0, before.length);
        System.arraycopy(original.held, 0, held, 0, held.length);
    }

    static int words(int pieces) {
        return (pieces + Long.SIZE - 1) / Long.SIZE;
    }

    void put(int piece, Box box) {
        long east = (long) box.extentEast() + Box.TOUCH;
        long north = (long) box.extentNorth() + Box.TOUCH;
        shift(piece, 0, strip(box.x() - east));
        shift(piece, 1, strip(box.x() + east));
        shift(piece, 2, strip(box.y() - north));
        shift(piece, 3, strip(box.y() + north));
    }

    private void shift(int piece, int edge, int to) {
        int from = held[piece * EDGES + edge];
        int row = row(piece / Long.SIZE, edge);
        for (int strip = Math.min(from, to) + 1; strip <= Math.max(from, to); strip++) {
            before[row + strip] ^= 1L << piece;
        }
        held[piece * EDGES + edge] = to;
    }

    /** Of a word of pieces, those that may come within a margin of a box. */
    long near(Box box, long margin, int word) {
        long east = (long) box.extentEast() + margin;
        long north = (long) box.extentNorth() + margin;
        return within(
                word, strip(box.x() - east), strip(box.x() + east), strip(box.y() - north), strip(box.y() + north));
    }

    /** Of a word of pieces, those that may touch a piece, itself among them. */
    long beside(int piece, int word) {
        int first = piece * EDGES;
        return within(word, held[first], held[first + 1], held[first + 2], held[first + 3]);
    }

    private long within(int word, int west, int east, int south, int north) {
        return before[row(word, 0) + east + 1]
                & ~before[row(word, 1) + west]
                & before[row(word, 2) + north + 1]
                & ~before[row(word, 3) + south];
    }

    private static int row(int word, int edge) {
        return (word * EDGES + edge) * (STRIPS + 1);
    }

    private int strip(long coordinate) {
        return Math.max(0, Math.min(STRIPS - 1, (int) ((coordinate * scale) >> Integer.SIZE) + STRIPS / 2));
    }
}
