package acies.rules.simon.ancients.procedure;

import acies.engine.data.Bands;
import acies.engine.data.RuleData;
import acies.engine.dice.Dice;
import acies.engine.form.Form;
import acies.engine.form.Terms;
import acies.engine.procedure.Outcome;
import acies.engine.procedure.Tally;
import acies.rules.simon.common.Heading;
import acies.rules.simon.common.Percentile;
import java.util.List;

/** A side dices for its Control Factor, and a light unit for its Control number. */
public final class Control extends Heading<Control.Dicing, Control.Factor> {
    /** Nothing bears on the roll. */
    public record Dicing() {}

    public record Factor(int value) implements Outcome {
        @Override
        public String id() {
            return Integer.toString(value);
        }

        @Override
        public String text() {
            return "Control " + value;
        }

        @Override
        public double favour() {
            return 2.0 * value / Percentile.SIDES - 1;
        }
    }

    private final Bands<Factor> table;

    Control(RuleData table) {
        super("control", "Control", Form.of(Dicing.class, Terms.NONE));
        this.table = table.bands(1, Percentile.SIDES, row -> new Factor(row.integer(1, Percentile.SIDES)));
    }

    @Override
    public Factor resolve(Dicing dicing, Dice dice, Tally tally) {
        tally.open("unit");
        Bands.Band<Factor> row = dice.row(Percentile.SIDES, table);
        tally.show(row.rule(), row.value().value());
        return row.value();
    }

    /** The numbers that can be rolled, from the lowest. */
    public List<Integer> numbers() {
        return table.rows().stream()
                .map(row -> row.value().value())
                .distinct()
                .sorted()
                .toList();
    }
}
