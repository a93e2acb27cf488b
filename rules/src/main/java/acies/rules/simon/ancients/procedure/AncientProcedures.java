package acies.rules.simon.ancients.procedure;

import acies.engine.data.RuleData;
import acies.engine.form.Form;
import acies.engine.form.Terms;
import acies.engine.procedure.Bans;
import acies.engine.procedure.Procedure;
import acies.rules.simon.common.FirstMove;
import acies.rules.simon.common.Percentile;
import acies.rules.simon.common.RollUnder;
import acies.rules.simon.common.Survivability;
import java.util.List;

/** Every roll of the light-troop game, and the bans on charging, which has none. */
public record AncientProcedures(
        RollUnder<Tests.DriveOff> driveOff,
        Fire fire,
        RollUnder<Tests.Retire> retire,
        Melee melee,
        RollUnder<Tests.Struck> survive,
        RollUnder<Tests.Morale> morale,
        RollUnder<Tests.Escape> escape,
        Control control,
        FirstMove firstMove,
        Fight fight,
        Bans<Charge> chargeBans) {

    public static AncientProcedures read(RuleData data, Survivability sheet, Terms terms) {
        Percentile d100 = new Percentile(data);
        Tests tests = new Tests(data, d100, terms);
        Melee melee = new Melee(data.get("melee"), d100, terms);
        return new AncientProcedures(
                tests.driveOff(),
                new Fire(data.get("fire"), d100, terms),
                tests.retire(),
                melee,
                tests.survive(sheet),
                tests.morale(),
                tests.escape(),
                new Control(data.get("control")),
                new FirstMove(data),
                new Fight(data, terms, melee, tests, sheet),
                new Bans<>(data.get("charge").get("bans"), Form.of(Charge.class, terms)));
    }

    public List<Procedure<?, ?>> all() {
        return List.of(driveOff, fire, retire, melee, survive, morale, escape, control, firstMove, fight);
    }
}
