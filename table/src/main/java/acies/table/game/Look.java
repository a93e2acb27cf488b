package acies.table.game;

import acies.table.troops.Figure;
import acies.table.troops.Stand;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a piece is shown.
 *
 * @param files bases across its front
 * @param bases all its bases; the rear rank may be incomplete
 * @param loose whether it is in open order
 */
public record Look(
        Figure figure,
        int files,
        int bases,
        boolean loose,
        List<Marker> markers,
        List<Detail> details,
        @Nullable Sheet sheet) {
    /** A piece of one base. */
    public static Look single(Stand piece, List<Marker> markers, List<Detail> details) {
        return new Look(piece.badge().figure(), 1, 1, piece.role().isLight(), markers, details, null);
    }

    /** A state shown on the piece, with a label of a character or two, or none. */
    public record Marker(Symbol symbol, String label, String text) {}

    public enum Symbol {
        SHAKEN,
        DISORDER,
        ROUT,
        RETIRE,
        HALT,
        CHARGE,
        ADVANCE,
        HOLD,
        SKIRMISH,
        HIT,
        PURSUIT,
        MOVED,
        LEADER,
        COLUMN,
        FURY
    }

    public record Detail(String label, String value) {}

    /** A row of boxes, of which the first so many are crossed off. */
    public record Sheet(String label, List<String> boxes, int crossed) {}
}
