package acies.rules.simon.tanks;

import acies.engine.data.RuleData;
import acies.engine.form.Form;
import acies.engine.form.Terms;
import acies.engine.procedure.Procedure;
import acies.rules.simon.tanks.battle.TankNumbers;
import acies.rules.simon.tanks.battle.TankSetup;
import acies.rules.simon.tanks.battle.TankUmpire;
import acies.rules.simon.tanks.procedure.TankProcedures;
import acies.rules.simon.tanks.troops.DivisionSpec;
import acies.rules.simon.tanks.troops.NoLeader;
import acies.rules.simon.tanks.troops.TankType;
import acies.table.game.Rules;
import acies.table.game.Setup;
import acies.table.scenario.Scenario;
import acies.table.umpire.Desk;
import acies.table.umpire.Umpire;
import java.util.List;

final class TankRules implements Rules {
    private final Form<DivisionSpec> unitForm;
    private final TankProcedures procedures;
    private final TankNumbers numbers;

    TankRules(RuleData data) {
        Terms terms = Terms.NONE.choice(TankType.class, data.get("troops").each(TankType::new));
        this.unitForm = Form.of(DivisionSpec.class, terms);
        this.numbers = new TankNumbers(data);
        this.procedures = TankProcedures.read(data, numbers.sheet(), terms);
    }

    @Override
    public List<Procedure<?, ?>> procedures() {
        return procedures.all();
    }

    @Override
    public Form<DivisionSpec> unitForm() {
        return unitForm;
    }

    @Override
    public Form<NoLeader> leaderForm() {
        return Form.of(NoLeader.class, Terms.NONE);
    }

    @Override
    public Setup setup(Scenario scenario) {
        return new TankSetup(scenario, numbers, procedures);
    }

    @Override
    public Umpire<?> umpire(Scenario scenario, Desk desk) {
        return TankUmpire.of(new TankSetup(scenario, numbers, procedures), desk);
    }
}
