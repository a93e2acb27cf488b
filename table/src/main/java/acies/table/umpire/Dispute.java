package acies.table.umpire;

import acies.engine.data.Origin;
import acies.engine.data.Rule;
import acies.engine.dice.Dice;
import acies.engine.procedure.Ending;
import acies.engine.procedure.Tally;
import acies.engine.procedure.Titled;
import acies.engine.procedure.Unasked;

/** The 50% rule, for a ruleset that has none of its own. */
final class Dispute extends Titled<Unasked, Ending> {

    private static final Rule DIE = new Rule("", "die", Origin.OURS);
    private static final Rule TOP = new Rule("", "highest face for the first side", Origin.OURS);

    Dispute() {
        super("dispute", "The 50% rule", Unasked.form());
    }

    @Override
    public Ending resolve(Unasked nothing, Dice dice, Tally tally) {
        tally.open("");
        return tally.show(DIE, dice.d6()) <= tally.show(TOP, 3) ? Ending.A : Ending.B;
    }
}
