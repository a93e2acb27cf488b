package acies.rules.simon.common;

import acies.engine.data.Rule;
import acies.engine.data.RuleData;
import acies.engine.dice.Dice;
import acies.engine.form.Form;
import acies.engine.form.Terms;
import acies.engine.procedure.Tally;
import acies.engine.procedure.Told;

/** The sides dice for the first half of every bound. */
public final class FirstMove extends Heading<FirstMove.Sides, Told> {
    /** Nothing bears on the roll. */
    public record Sides() {}

    static final Told A = new Told("a", "the side of {a} moves first", 1);
    static final Told B = new Told("b", "the side of {b} moves first", -1);
    static final Told TIE = new Told("tie", "a tie, so both roll again", 0);

    private final Rule roll;

    public FirstMove(RuleData data) {
        super("first-move", "First move", Form.of(Sides.class, Terms.NONE));
        this.roll = data.get("dice").get("first-move").rule();
    }

    @Override
    public Told resolve(Sides sides, Dice dice, Tally tally) {
        int lead = roll("a", dice, tally) - roll("b", dice, tally);
        if (lead == 0) {
            return TIE;
        }
        return lead < 0 ? A : B;
    }

    private int roll(String side, Dice dice, Tally tally) {
        tally.open(side);
        return tally.show(roll, dice.roll(Percentile.SIDES));
    }
}
