package acies.rules.hoplite.procedure;

import acies.engine.data.RuleData;
import acies.engine.dice.Dice;
import acies.engine.procedure.HouseModifiers;
import acies.engine.procedure.Modifier;
import acies.engine.procedure.Tally;
import acies.engine.procedure.Told;
import acies.rules.hoplite.troops.Troops;

/** Whether troops whose enemy has run can be held back. */
public final class PursuitTest extends HopliteProcedure<Nerve, Told> {
    public static final Told MUST = new Told("must-pursue", "Must pursue", -0.2);

    private static final Told MAY = new Told("may-pursue", "Stays in hand, and pursues only if ordered", 0.2);

    private final MoraleTotal total;
    private final Modifier must;
    private final Modifier eagerMust;
    private final HouseModifiers<Nerve> house;

    PursuitTest(RuleData data, Troops troops, MoraleTotal total) {
        super("pursuit", "Pursuit test", troops.form(Nerve.class));
        RuleData pursuit = data.get("pursuit");
        this.total = total;
        this.must = Modifier.of(pursuit.get("must"));
        this.eagerMust = Modifier.of(pursuit.get("eager-must"));
        this.house = new HouseModifiers<>(pursuit.get("modifiers"), form());
    }

    @Override
    public Told resolve(Nerve nerve, Dice dice, Tally tally) {
        total.add(nerve, dice, tally);
        house.addTo(tally, nerve);
        Modifier need = nerve.code().morale().isEager() ? eagerMust : must;
        return tally.sum() >= tally.show(need.rule(), need.value()) ? MUST : MAY;
    }
}
