package acies.rules.simon.tanks.procedure;

import acies.engine.data.RuleData;
import acies.engine.form.Terms;
import acies.engine.procedure.Procedure;
import acies.rules.simon.common.FirstMove;
import acies.rules.simon.common.Percentile;
import acies.rules.simon.common.RollUnder;
import acies.rules.simon.common.Survivability;
import java.util.List;

/** Every roll of the tank game. */
public record TankProcedures(Fire fire, Survive survive, RollUnder<Repair> repair, FirstMove firstMove, Fight fight) {
    public static TankProcedures read(RuleData data, Survivability sheet, Terms terms) {
        Percentile d100 = new Percentile(data);
        Fire fire = new Fire(data.get("fire"), d100, terms);
        Survive survive = new Survive(data.get("losses"), sheet, d100, terms);
        return new TankProcedures(
                fire,
                survive,
                Repair.test(data.get("repair"), d100, terms),
                new FirstMove(data),
                new Fight(terms, fire, survive, sheet));
    }

    public List<Procedure<?, ?>> all() {
        return List.of(fire, survive, repair, firstMove, fight);
    }
}
