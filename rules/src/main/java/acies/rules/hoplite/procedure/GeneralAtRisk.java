package acies.rules.hoplite.procedure;

import acies.engine.data.RuleData;
import acies.engine.dice.Dice;
import acies.engine.procedure.Modifier;
import acies.engine.procedure.Tally;
import acies.engine.procedure.Told;
import acies.engine.procedure.Unasked;
import acies.rules.hoplite.troops.Troops;

/** Whether a general who is no hero gets away when his unit is destroyed. */
public final class GeneralAtRisk extends HopliteProcedure<Unasked, Told> {
    public static final Told LOST = new Told("lost", "{general} falls with his men", -1);

    private static final Told ESCAPES = new Told("escapes", "{general} escapes", 0);

    private final Modifier risk;

    GeneralAtRisk(RuleData generals, Troops troops) {
        super("general-at-risk", "The general's unit is destroyed", Unasked.form());
        this.risk = Modifier.of(generals.get("at-risk"));
    }

    @Override
    public Told resolve(Unasked nothing, Dice dice, Tally tally) {
        tally.open("general");
        return tally.show(DIE, dice.d6()) <= tally.show(risk.rule(), risk.value()) ? LOST : ESCAPES;
    }
}
