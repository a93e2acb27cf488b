package acies.rules.hosts;

import acies.engine.data.RuleData;
import acies.engine.form.Form;
import acies.engine.procedure.Procedure;
import acies.rules.hosts.battle.Book;
import acies.rules.hosts.battle.Company;
import acies.rules.hosts.battle.HostsBattle;
import acies.rules.hosts.battle.HostsUmpire;
import acies.rules.hosts.battle.Muster;
import acies.rules.hosts.troops.General;
import acies.rules.hosts.troops.Traits;
import acies.rules.hosts.troops.Unit;
import acies.table.game.Rules;
import acies.table.game.Setup;
import acies.table.scenario.Scenario;
import acies.table.scenario.UnitSpec;
import acies.table.umpire.Desk;
import acies.table.umpire.Umpire;
import java.util.List;

/** The rules with their data read. */
final class HostsRules implements Rules {
    private final Book book;
    private final Form<Unit> unitForm;
    private final Form<General> leaderForm;
    private final Form<Traits> traitsForm;

    HostsRules(RuleData data) {
        book = Book.read(data);
        unitForm = book.catalogue().form(Unit.class);
        leaderForm = book.catalogue().form(General.class);
        traitsForm = book.catalogue().form(Traits.class);
    }

    @Override
    public List<Procedure<?, ?>> procedures() {
        return book.rolls().all();
    }

    @Override
    public Form<? extends UnitSpec> unitForm() {
        return unitForm;
    }

    @Override
    public Form<? extends UnitSpec> leaderForm() {
        return leaderForm;
    }

    @Override
    public Form<?> traitsForm() {
        return traitsForm;
    }

    @Override
    public Setup setup(Scenario scenario) {
        List<Company> pieces = Muster.pieces(book, scenario);
        return dice -> new HostsBattle(book, scenario, pieces, dice);
    }

    @Override
    public Umpire<?> umpire(Scenario scenario, Desk desk) {
        return HostsUmpire.of(book, scenario, desk);
    }
}
