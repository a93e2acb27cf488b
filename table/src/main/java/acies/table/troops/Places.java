package acies.table.troops;

import acies.engine.play.Battle;
import acies.engine.state.FlagSlot;
import acies.engine.state.IntSlot;
import acies.engine.state.Layout;
import acies.engine.state.Piece;
import acies.engine.state.Side;
import acies.engine.state.State;
import acies.table.geometry.Box;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The boxes of the pieces. They live in the state, and are also kept ready made and indexed, since rules ask for little else. */
final class Places<P extends Stand> {
    static final Layout LAYOUT = Battle.LAYOUT.extend();

    private static final FlagSlot<Piece> PRESENT = LAYOUT.flag(Piece.class, "on-table");
    private static final IntSlot<Piece> X = LAYOUT.number(Piece.class, "x");
    private static final IntSlot<Piece> Y = LAYOUT.number(Piece.class, "y");
    private static final IntSlot<Piece> FACING = LAYOUT.number(Piece.class, "facing");
    private static final IntSlot<Piece> HALF_WIDTH = LAYOUT.number(Piece.class, "half-width");
    private static final IntSlot<Piece> HALF_DEPTH = LAYOUT.number(Piece.class, "half-depth");

    /** A list that starts with room is quicker than one that must grow for its first entry. */
    private static final int FEW = 8;

    private final State state;
    private final Stand[] pieces;
    private final Box[] boxes;
    private final Grid grid;
    /** By side and word: its pieces that are not leaders. */
    private final long[][] troops;

    /** By word: the pieces on the table. */
    private final long[] present;

    private int epoch = -1;

    Places(State state, Box table, List<P> pieces) {
        this.state = state;
        this.pieces = pieces.toArray(Stand[]::new);
        this.boxes = new Box[pieces.size()];
        this.grid = new Grid(table, pieces.size());
        this.troops = new long[2][Grid.words(pieces.size())];
        this.present = new long[Grid.words(pieces.size())];
        Arrays.fill(boxes, new Box(0, 0, 0, -1, -1));
        for (Stand piece : pieces) {
            troops[piece.side().ordinal()][piece.index() / Long.SIZE] |= piece.isLeader() ? 0 : 1L << piece.index();
        }
    }

    /** Over a fresh copy of the original's state. */
    Places(State copy, Places<P> original) {
        this.state = copy;
        this.pieces = original.pieces;
        this.troops = original.troops;
        this.boxes = original.boxes.clone();
        this.grid = new Grid(original.grid);
        this.present = original.present.clone();
        this.epoch = original.isFresh() ? copy.epoch() : -1;
    }

    void follow(Places<?> original) {
        if (original.isFresh()) {
            System.arraycopy(original.boxes, 0, boxes, 0, boxes.length);
            System.arraycopy(original.present, 0, present, 0, present.length);
            grid.follow(original.grid);
            epoch = state.epoch();
        }
    }

    private boolean isFresh() {
        return epoch == state.epoch();
    }

    boolean has(Piece piece) {
        return state.is(PRESENT, piece);
    }

    Box of(Piece piece) {
        refresh();
        return boxes[piece.index()];
    }

    void put(Piece piece, Box box) {
        state.set(PRESENT, piece, true);
        present[piece.index() / Long.SIZE] |= 1L << piece.index();
        state.set(X, piece, box.x());
        state.set(Y, piece, box.y());
        state.set(FACING, piece, box.facing());
        state.set(HALF_WIDTH, piece, box.halfWidth());
        state.set(HALF_DEPTH, piece, box.halfDepth());
        note(piece, box);
    }

    void remove(Piece piece) {
        state.set(PRESENT, piece, false);
        present[piece.index() / Long.SIZE] &= ~(1L << piece.index());
    }

    private void note(Piece piece, Box box) {
        boxes[piece.index()] = box;
        grid.put(piece.index(), box);
    }

    private void refresh() {
        if (!isFresh()) {
            catchUp();
        }
    }

    private void catchUp() {
        epoch = state.epoch();
        Arrays.fill(present, 0);
        for (Stand piece : pieces) {
            present[piece.index() / Long.SIZE] |= (has(piece) ? 1L : 0L) << piece.index();
            int x = state.get(X, piece);
            int y = state.get(Y, piece);
            int facing = state.get(FACING, piece);
            int halfWidth = state.get(HALF_WIDTH, piece);
            int halfDepth = state.get(HALF_DEPTH, piece);
            Box known = boxes[piece.index()];
            if (((known.x() ^ x)
                            | (known.y() ^ y)
                            | (known.facing() ^ facing)
                            | (known.halfWidth() ^ halfWidth)
                            | (known.halfDepth() ^ halfDepth))
                    != 0) {
                note(piece, new Box(x, y, facing, halfWidth, halfDepth));
            }
        }
    }

    /** A quick, generous list of the troops on the table near a box, in their order. A null side stands for both. */
    List<P> near(Box box, int distance, @Nullable Side side, List<? extends Piece> except) {
        refresh();
        long margin = margin(distance);
        List<P> near = new ArrayList<>(FEW);
        for (int word = 0; word < present.length; word++) {
            long found = grid.near(box, margin, word) & wanted(word, side);
            for (int i = 0; i < except.size(); i++) {
                found &= ~bit(except.get(i), word);
            }
            for (; found != 0; found &= found - 1) {
                int index = word * Long.SIZE + Long.numberOfTrailingZeros(found);
                if (box.isNear(boxes[index], (double) margin)) {
                    near.add(piece(index));
                }
            }
        }
        return near;
    }

    boolean anyNear(Box box, int distance, Side side, Predicate<? super P> wanted) {
        refresh();
        for (int word = 0; word < present.length; word++) {
            for (long found = grid.near(box, margin(distance), word) & wanted(word, side);
                    found != 0;
                    found &= found - 1) {
                int index = word * Long.SIZE + Long.numberOfTrailingZeros(found);
                if (box.isNear(boxes[index], (double) margin(distance)) && wanted.test(piece(index))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static long margin(int distance) {
        return (long) distance + 4 * Box.TOUCH;
    }

    /** A side's troops on the table that touch a piece, in their order. */
    List<P> touching(Piece piece, Side side) {
        Box box = of(piece);
        List<P> touching = new ArrayList<>();
        for (int word = 0; word < present.length; word++) {
            long found = grid.beside(piece.index(), word) & wanted(word, side) & ~bit(piece, word);
            for (; found != 0; found &= found - 1) {
                int index = word * Long.SIZE + Long.numberOfTrailingZeros(found);
                if (box.touches(boxes[index])) {
                    touching.add(piece(index));
                }
            }
        }
        return touching;
    }

    private long wanted(int word, @Nullable Side side) {
        return present[word] & (side == null ? troops[0][word] | troops[1][word] : troops[side.ordinal()][word]);
    }

    private static long bit(Piece piece, int word) {
        return piece.index() / Long.SIZE == word ? 1L << piece.index() : 0;
    }

    @SuppressWarnings("unchecked")
    P piece(int index) {
        return (P) pieces[index];
    }
}
