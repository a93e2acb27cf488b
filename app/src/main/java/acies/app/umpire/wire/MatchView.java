package acies.app.umpire.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An umpired game as one seat sees it.
 *
 * @param number changes with everything that is done
 * @param seat umpire, a or b
 * @param unit the ruleset's unit of length
 * @param phase null while a page waits, and once the battle is over
 * @param waiting the page that must be answered before anything else
 * @param latest the last entry that had an effect
 * @param sequel what the players may add to it, such as that the winner followed up
 * @param moot how many entries a correction has left with no effect
 * @param others what can be resolved out of its phase
 * @param seats the tokens of every seat, for the umpire alone
 */
public record MatchView(
        int number,
        String seat,
        String title,
        String ruleset,
        int turn,
        int lastTurn,
        String unit,
        Measure measure,
        @Nullable Phase phase,
        @Nullable Draft waiting,
        @Nullable String verdict,
        Logged latest,
        List<Slip.Field> sequel,
        int moot,
        List<Muster> armies,
        List<Named> others,
        List<Named> seats) {
    /**
     * A phase of the turn.
     *
     * @param ends whether the players end it, and not its own actions
     * @param orders those of the side that the umpire plays, if this is its phase and they have been given this turn
     */
    public record Phase(
            String title, @Nullable String side, String text, List<Due> actions, boolean ends, List<Remark> orders) {}

    /** Something that a phase calls for. */
    public record Due(String label, Draft draft) {}

    /** A side's roster. */
    public record Muster(
            String side, String name, boolean solo, List<Meter> meters, boolean overrulable, List<Row> rows) {}

    public record Meter(String label, double value, double max, String text) {}

    /** @param boxes its sheet of Survivability, of which so many are crossed off */
    public record Row(
            String id,
            String name,
            String text,
            boolean present,
            List<String> marks,
            List<String> boxes,
            int crossed) {}
}
