package acies.rules.hoplite;

import acies.engine.data.RuleData;
import acies.engine.form.Form;
import acies.engine.procedure.Procedure;
import acies.rules.hoplite.battle.HopliteUmpire;
import acies.rules.hoplite.battle.Measures;
import acies.rules.hoplite.battle.Muster;
import acies.rules.hoplite.procedure.Procedures;
import acies.rules.hoplite.troops.GeneralCard;
import acies.rules.hoplite.troops.Traits;
import acies.rules.hoplite.troops.Troops;
import acies.rules.hoplite.troops.UnitCard;
import acies.table.game.Rules;
import acies.table.game.Setup;
import acies.table.geometry.Scale;
import acies.table.scenario.Scenario;
import acies.table.scenario.Tabletop;
import acies.table.umpire.Desk;
import acies.table.umpire.Umpire;
import java.util.List;

/** The rule data, read and checked. */
final class HopliteRules implements Rules {
    private final Troops troops;
    private final Procedures procedures;
    private final Measures measures;
    private final Form<UnitCard> unitForm;
    private final Form<GeneralCard> leaderForm;
    private final Form<Traits> traitsForm;

    HopliteRules(RuleData data) {
        Scale scale = Tabletop.read(data).scale();
        this.troops = new Troops(data, scale);
        this.procedures = Procedures.read(data, troops);
        this.measures = new Measures(data, scale, troops);
        this.unitForm = troops.form(UnitCard.class);
        this.leaderForm = troops.form(GeneralCard.class);
        this.traitsForm = troops.form(Traits.class);
    }

    @Override
    public List<Procedure<?, ?>> procedures() {
        return procedures.all();
    }

    @Override
    public Form<UnitCard> unitForm() {
        return unitForm;
    }

    @Override
    public Form<GeneralCard> leaderForm() {
        return leaderForm;
    }

    @Override
    public Form<Traits> traitsForm() {
        return traitsForm;
    }

    @Override
    public Setup setup(Scenario scenario) {
        return new Muster(scenario, troops, procedures, measures);
    }

    @Override
    public Umpire<?> umpire(Scenario scenario, Desk desk) {
        return HopliteUmpire.of(new Muster(scenario, troops, procedures, measures), desk);
    }
}
