package acies.rules.hoplite.procedure;

import acies.engine.data.Rule;
import acies.engine.data.RuleData;
import acies.engine.dice.Dice;
import acies.engine.procedure.Tally;
import acies.rules.hoplite.troops.Training;
import java.util.List;
import java.util.stream.IntStream;

/** The luck that shooting and combat share. Better training rolls higher. */
final class RandomFactor {
    private final Rule rule;
    private final List<int[]> rows;
    /** For each row, the last face of each run that gives one factor, so that odds have fewer cases to walk. */
    private final List<int[]> tops;

    RandomFactor(RuleData data) {
        RuleData table = data.get("random-factor");
        this.rule = table.rule();
        this.rows = Training.each(table, row -> row.integers(6));
        this.tops = rows.stream()
                .map(row -> IntStream.range(1, row.length)
                        .filter(face -> row[face - 1] != row[face])
                        .toArray())
                .toList();
    }

    void add(Training training, Dice dice, Tally tally) {
        int[] runs = tops.get(training.ordinal());
        int run = dice.band(6, runs);
        tally.add(rule, rows.get(training.ordinal())[run == 0 ? 0 : runs[run - 1]]);
    }
}
