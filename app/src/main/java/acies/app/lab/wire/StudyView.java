package acies.app.lab.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a study shows so far. Intervals are of 95%.
 *
 * @param kind {@code compare}, {@code vary} or {@code tournament}
 * @param battles how many it fights if it does not stop early
 * @param finding {@code real}, {@code slight} or {@code open}
 * @param failures the first thousand
 */
public record StudyView(
        String title,
        String kind,
        String ruleset,
        List<String> bots,
        long seed,
        boolean swapped,
        int fought,
        int battles,
        boolean done,
        String finding,
        List<String> sentences,
        List<Draft.Difference> changes,
        List<StudyRow> rows,
        List<Rank> ranking,
        int failed,
        List<Fought> failures,
        String signature) {
    public record Estimate(double value, double low, double high) {}

    /** See {@code acies.lab.study.Standing}. */
    public record StudyRow(
            String label,
            @Nullable Double value,
            String army,
            String enemy,
            int won,
            int drawn,
            int lost,
            int failed,
            Estimate score,
            Estimate turns,
            Estimate losses,
            Estimate enemyLosses,
            Estimate difference,
            Estimate longer,
            double rollsTouched,
            double rollsTurned,
            double battlesTouched,
            double battlesDiverged) {}

    public record Rank(String army, Estimate score) {}

    /**
     * One battle, as its row's army saw it.
     *
     * @param end {@code won}, {@code drawn}, {@code lost} or {@code failed}
     */
    public record Fought(
            int number,
            int row,
            long seed,
            String side,
            String end,
            String cause,
            int turns,
            double losses,
            double enemyLosses,
            int rollsTurned) {}
}
