package acies.app.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What moves as one: a base, a tank, a general, or a unit of several bases.
 *
 * @param x the centre of its rectangle, as is {@code y}
 * @param width the frontage of the whole piece
 * @param round whether it stands on a round base
 * @param figure hoplite, pike, legion, spear, warband, peltast, archer, slinger, javelin, cavalry, cataphract,
 *     light-horse, horse-archer, chariot, scythed-chariot, elephant, artillery, general, officer, tank, missile-tank or
 *     command-tank
 * @param files bases abreast
 * @param ranks bases deep
 * @param bases how many there are; fewer than files times ranks leaves the rear rank short
 * @param loose whether it is in open order
 */
public record Piece(
        String id,
        String side,
        String name,
        double x,
        double y,
        double facing,
        double width,
        double depth,
        boolean round,
        String figure,
        int files,
        int ranks,
        int bases,
        boolean loose,
        List<Marker> markers,
        List<Detail> details,
        @Nullable Sheet sheet) {

    /**
     * A state shown on the piece.
     *
     * @param symbol shaken, disorder, rout, retire, halt, charge, advance, hold, skirmish, hit, pursuit, moved, leader,
     *     column or fury
     * @param label a character or two to draw beside the symbol, such as a count; or empty
     * @param text the state in words
     * @param tone good, bad or plain
     */
    public record Marker(String symbol, String label, String text, String tone) {}

    /** A line on the piece's card. */
    public record Detail(String label, String value) {}

    /** A row of boxes, of which the first {@code crossed} are crossed off. */
    public record Sheet(String label, List<String> boxes, int crossed) {}
}
