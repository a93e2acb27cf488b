package acies.table.troops;

import acies.engine.play.Battle;
import acies.engine.state.FlagSlot;
import acies.engine.state.IntSlot;
import acies.engine.state.Layout;
import acies.engine.state.Piece;
import acies.engine.state.Side;
import acies.engine.state.State;
import acies.table.geometry.Box;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The boxes of the pieces. They live in the state, and are also kept ready made and indexed, since rules ask for little else. */
final class Places {
    static final Layout LAYOUT = Battle.LAYOUT.extend();

    private static final FlagSlot<Piece> PRESENT = LAYOUT.flag(Piece.class, "on-table");
    private static final IntSlot<Piece> X = LAYOUT.number(Piece.class, "x");
    private static final IntSlot<Piece> Y = LAYOUT.number(Piece.class, "y");
    private static final IntSlot<Piece> FACING = LAYOUT.number(Piece.class, "facing");
    private static final IntSlot<Piece> HALF_WIDTH = LAYOUT.number(Piece.class, "half-width");
    private static final IntSlot<Piece> HALF_DEPTH = LAYOUT.number(Piece.class, "half-depth");

    private final State state;
    private final Stand[] pieces;
    private final Box[] boxes;
    private final Grid grid;
    /** By side and word: its pieces that are not leaders. */
    private final long[][] troops;

    private int epoch = -1;

    Places(State state, Box table, List<? extends Stand> pieces) {
        this.state = state;
        this.pieces = pieces.toArray(Stand[]::new);
        this.boxes = new Box[pieces.size()];
        this.grid = new Grid(table, pieces.size());
        this.troops = new long[2][grid.words()];
        Arrays.fill(boxes, new Box(0, 0, 0, -1, -1));
        for (Stand piece : pieces) {
            troops[piece.side().ordinal()][piece.index() / Long.SIZE] |= piece.isLeader() ? 0 : 1L << piece.index();
        }
    }

    boolean has(Piece piece) {
        return state.is(PRESENT, piece);
    }

    Box of(Piece piece) {
        if (epoch != state.epoch()) {
            catchUp();
        }
        return boxes[piece.index()];
    }

    void put(Piece piece, Box box) {
        state.set(PRESENT, piece, true);
        state.set(X, piece, box.x());
        state.set(Y, piece, box.y());
        state.set(FACING, piece, box.facing());
        state.set(HALF_WIDTH, piece, box.halfWidth());
        state.set(HALF_DEPTH, piece, box.halfDepth());
        note(piece, box);
    }

    void remove(Piece piece) {
        state.set(PRESENT, piece, false);
    }

    private void note(Piece piece, Box box) {
        boxes[piece.index()] = box;
        grid.put(piece.index(), box);
    }

    private void catchUp() {
        epoch = state.epoch();
        for (Stand piece : pieces) {
            int x = state.get(X, piece);
            int y = state.get(Y, piece);
            int facing = state.get(FACING, piece);
            int halfWidth = state.get(HALF_WIDTH, piece);
            int halfDepth = state.get(HALF_DEPTH, piece);
            Box known = boxes[piece.index()];
            if (known.x() != x
                    || known.y() != y
                    || known.facing() != facing
                    || known.halfWidth() != halfWidth
                    || known.halfDepth() != halfDepth) {
                note(piece, new Box(x, y, facing, halfWidth, halfDepth));
            }
        }
    }

    /**
     * Shows a visitor, in their order, the troops on the table that are within a distance of a box, with a few that are just
     * beyond, until it answers true. A null side stands for both.
     */
    <P extends Stand> boolean visit(
            Box box, int distance, @Nullable Side side, List<P> own, Predicate<? super P> visitor) {
        if (epoch != state.epoch()) {
            catchUp();
        }
        double margin = (double) distance + 4 * Box.TOUCH;
        long strips = grid.strips(box, margin);
        for (int word = 0; word < grid.words(); word++) {
            long wanted = side == null ? troops[0][word] | troops[1][word] : troops[side.ordinal()][word];
            for (long found = grid.within(strips, word, wanted); found != 0; found &= found - 1) {
                int index = word * Long.SIZE + Long.numberOfTrailingZeros(found);
                if (has(pieces[index]) && box.isNear(boxes[index], margin) && visitor.test(own.get(index))) {
                    return true;
                }
            }
        }
        return false;
    }
}
