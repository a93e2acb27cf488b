package acies.rules.spqr;

import acies.engine.data.RuleData;
import acies.engine.form.Form;
import acies.engine.form.Terms;
import acies.engine.procedure.Procedure;
import acies.rules.spqr.battle.Base;
import acies.rules.spqr.battle.Measures;
import acies.rules.spqr.battle.SpqrBattle;
import acies.rules.spqr.battle.SpqrUmpire;
import acies.rules.spqr.procedure.Procedures;
import acies.rules.spqr.troops.Leader;
import acies.rules.spqr.troops.TroopType;
import acies.rules.spqr.troops.Unit;
import acies.table.game.Rules;
import acies.table.game.Setup;
import acies.table.geometry.Scale;
import acies.table.scenario.Scenario;
import acies.table.scenario.Tabletop;
import acies.table.umpire.Desk;
import acies.table.umpire.Umpire;
import java.util.List;

/** The rules with their data read. */
final class SpqrRules implements Rules {
    private final Measures measures;
    private final Procedures procedures;
    private final Form<Unit> unitForm;
    private final Form<Leader> leaderForm = Form.of(Leader.class, Terms.NONE);

    SpqrRules(RuleData data) {
        Scale scale = Tabletop.read(data).scale();
        Terms terms = Terms.NONE.choice(TroopType.class, data.get("troops").each(type -> new TroopType(type, scale)));
        measures = new Measures(data, scale);
        procedures = Procedures.read(data, measures.routsAt, terms);
        unitForm = Form.of(Unit.class, terms);
    }

    @Override
    public List<Procedure<?, ?>> procedures() {
        return procedures.all();
    }

    @Override
    public Form<Unit> unitForm() {
        return unitForm;
    }

    @Override
    public Form<Leader> leaderForm() {
        return leaderForm;
    }

    @Override
    public Setup setup(Scenario scenario) {
        List<Base> pieces = Base.muster(scenario, measures);
        return dice -> new SpqrBattle(scenario, pieces, dice, measures, procedures);
    }

    @Override
    public Umpire<?> umpire(Scenario scenario, Desk desk) {
        return SpqrUmpire.of(scenario, measures, procedures, desk);
    }
}
