package acies.table.umpire;

import acies.engine.data.Origin;
import acies.engine.data.Rule;
import acies.engine.dice.Dice;
import acies.engine.form.Form;
import acies.engine.form.Terms;
import acies.engine.procedure.Ending;
import acies.engine.procedure.Procedure;
import acies.engine.procedure.Tally;

/** The 50% rule, for a ruleset that has none of its own. */
final class Dispute implements Procedure<Dispute.Open, Ending> {
    record Open() {}

    private static final Rule DIE = new Rule("", "die", Origin.OURS);
    private static final Rule TOP = new Rule("", "highest face for the first side", Origin.OURS);

    private final Form<Open> form = Form.of(Open.class, Terms.NONE);

    @Override
    public String id() {
        return "dispute";
    }

    @Override
    public String title() {
        return "The 50% rule";
    }

    @Override
    public Form<Open> form() {
        return form;
    }

    @Override
    public Ending resolve(Open situation, Dice dice, Tally tally) {
        tally.open("");
        return tally.show(DIE, dice.d6()) <= tally.show(TOP, 3) ? Ending.A : Ending.B;
    }
}
