package acies.rules.hoplite.procedure;

import acies.engine.data.Rule;
import acies.engine.data.RuleData;
import acies.engine.dice.Dice;
import acies.engine.procedure.Tally;
import acies.rules.hoplite.troops.Training;
import java.util.List;

/** The luck that shooting and combat share. Better training rolls higher. */
final class RandomFactor {
    private final Rule rule;
    private final List<int[]> rows;

    RandomFactor(RuleData data) {
        RuleData table = data.get("random-factor");
        this.rule = table.rule();
        this.rows = Training.each(table, row -> row.integers(6));
    }

    void add(Training training, Dice dice, Tally tally) {
        tally.add(rule, rows.get(training.ordinal())[dice.d6() - 1]);
    }
}
