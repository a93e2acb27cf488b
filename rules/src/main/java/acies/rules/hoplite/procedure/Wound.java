package acies.rules.hoplite.procedure;

import acies.engine.data.Bands;
import acies.engine.data.Rule;
import acies.engine.data.RuleData;
import acies.engine.dice.Dice;
import acies.engine.procedure.Tally;
import acies.engine.procedure.Told;
import acies.engine.procedure.Unasked;
import acies.rules.hoplite.troops.Troops;
import java.util.Map;

/** What one hit does to a general. */
public final class Wound extends HopliteProcedure<Unasked, Told> {
    public static final Told WOUNDED = new Told("wounded", "{general} is wounded", -0.2);
    public static final Told CAPTURED = new Told("captured", "{general} is captured", -1);

    private static final Told KILLED = new Told("killed", "{general} is killed", -1);

    private final Rule rule;
    private final Bands<Told> results;

    Wound(RuleData generals, Troops troops) {
        super("wound", "A hit on the general", Unasked.form());
        Map<String, Told> known = Told.byId(WOUNDED, CAPTURED, KILLED);
        this.rule = generals.get("wounds").rule();
        this.results = generals.get("wounds").bands(1, 6, row -> row.value().choice(known));
    }

    @Override
    public Told resolve(Unasked nothing, Dice dice, Tally tally) {
        tally.open("general");
        return results.at(tally.show(rule, dice.d6()));
    }
}
