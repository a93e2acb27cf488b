package acies.rules.hosts.procedure;

import acies.engine.data.RuleData;
import acies.engine.dice.Dice;
import acies.engine.procedure.Modifier;
import acies.engine.procedure.Tally;
import acies.engine.procedure.Titled;
import acies.engine.procedure.Told;
import acies.engine.procedure.Unasked;

/** The sides dice for the choice of going first. */
public final class Initiative extends Titled<Unasked, Told> {
    public static final Told A = new Told("a", "{a} has the choice", 1);
    public static final Told B = new Told("b", "{b} has the choice", -1);
    public static final Told TIE = new Told("tie", "a tie: roll again", 0);

    private final Modifier die;

    Initiative(RuleData initiative) {
        super("initiative", "Going first", Unasked.form());
        // A die of one face would tie for ever.
        die = new Modifier(initiative.get("die").rule(), initiative.get("die").integer(2, 100));
    }

    @Override
    public Told resolve(Unasked nothing, Dice dice, Tally tally) {
        tally.open("a");
        int a = tally.show(die.rule(), dice.roll(die.value()));
        tally.open("b");
        int b = tally.show(die.rule(), dice.roll(die.value()));
        return a == b ? TIE : a > b ? A : B;
    }
}
