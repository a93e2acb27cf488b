package acies.rules.simon.ancients;

import acies.engine.data.RuleData;
import acies.engine.form.Form;
import acies.engine.form.Terms;
import acies.engine.procedure.Procedure;
import acies.rules.simon.ancients.battle.AncientNumbers;
import acies.rules.simon.ancients.battle.AncientSetup;
import acies.rules.simon.ancients.battle.AncientUmpire;
import acies.rules.simon.ancients.procedure.AncientProcedures;
import acies.rules.simon.ancients.troops.CommanderSpec;
import acies.rules.simon.ancients.troops.TroopSpec;
import acies.rules.simon.ancients.troops.TroopType;
import acies.table.game.Rules;
import acies.table.game.Setup;
import acies.table.geometry.Scale;
import acies.table.scenario.Scenario;
import acies.table.scenario.Tabletop;
import acies.table.umpire.Desk;
import acies.table.umpire.Umpire;
import java.util.List;

final class AncientRules implements Rules {
    private final Form<TroopSpec> unitForm;
    private final AncientNumbers numbers;
    private final AncientProcedures procedures;

    AncientRules(RuleData data) {
        Scale scale = Tabletop.read(data).scale();
        Terms terms = Terms.NONE.choice(TroopType.class, TroopType.readAll(data, scale));
        this.unitForm = Form.of(TroopSpec.class, terms);
        this.numbers = new AncientNumbers(data, scale);
        this.procedures = AncientProcedures.read(data, numbers.sheet(), terms);
    }

    @Override
    public List<Procedure<?, ?>> procedures() {
        return procedures.all();
    }

    @Override
    public Form<TroopSpec> unitForm() {
        return unitForm;
    }

    @Override
    public Form<CommanderSpec> leaderForm() {
        return Form.of(CommanderSpec.class, Terms.NONE);
    }

    @Override
    public Setup setup(Scenario scenario) {
        return new AncientSetup(scenario, numbers, procedures);
    }

    @Override
    public Umpire<?> umpire(Scenario scenario, Desk desk) {
        return AncientUmpire.of(new AncientSetup(scenario, numbers, procedures), desk);
    }
}
