package acies.lab.study;

import acies.lab.stats.Interval;

/**
 * How a row's first army has fared. Intervals are of 95%.
 *
 * @param score its share of the points, with a draw as half a win
 * @param losses the share of its pieces destroyed or in flight at the end
 * @param shift its score less that of the study's first row, on the same seeds
 * @param longer the same for the turns
 */
public record Standing(
        Row row,
        int won,
        int drawn,
        int lost,
        int failed,
        Interval score,
        Interval turns,
        Interval losses,
        Interval enemyLosses,
        Interval shift,
        Interval longer,
        Reach reach) {
    /**
     * How far the row's rules, as against the first row's, came into play.
     *
     * @param touched the mean rolls in a battle whose working they changed
     * @param decided the mean rolls whose outcome they changed
     * @param battles the share of battles with a roll that they touched
     * @param diverged the share of battles that ended in another position, which tells of rules with no roll too
     */
    public record Reach(double touched, double decided, double battles, double diverged) {}
}
