package acies.table.scenario;

import acies.table.geometry.Box;
import acies.table.geometry.Point;
import acies.table.troops.Figure;
import acies.table.troops.Role;

/**
 * The pieces that one entry becomes, in ranks.
 *
 * @param width of each piece
 * @param gap between neighbours
 */
public record Block(Role role, Figure figure, int pieces, int files, int width, int depth, int gap) {
    public static Block single(Role role, Figure figure, int width, int depth) {
        return new Block(role, figure, 1, 1, width, depth, 0);
    }

    /** The room that it takes up when the middle of its front is at a point. */
    Box at(Point front, int facing) {
        int ranks = (pieces + files - 1) / files;
        int whole = ranks * (depth + gap) - gap;
        return Box.at(front.step(facing, -whole / 2.0, 0), facing, files * (width + gap) - gap, whole);
    }

    /** Where one of its pieces stands. A short rear rank stands behind the middle files. */
    Box place(int piece, Box whole) {
        int rank = piece / files;
        int inRank = Math.min(files, pieces - rank * files);
        int file = piece % files + (files - inRank) / 2;
        double ahead = whole.halfDepth() - depth / 2.0 - (double) rank * (depth + gap);
        double aside = width / 2.0 - whole.halfWidth() + (double) file * (width + gap);
        return Box.at(whole.point(ahead, aside), whole.facing(), width, depth);
    }
}
