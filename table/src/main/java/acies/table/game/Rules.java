package acies.table.game;

import acies.engine.form.Form;
import acies.engine.form.Terms;
import acies.engine.procedure.Procedure;
import acies.table.scenario.Scenario;
import acies.table.scenario.UnitSpec;
import acies.table.umpire.Desk;
import acies.table.umpire.Umpire;
import java.util.List;

/** A rule system with its data read: immutable, and shared by any number of battles and threads. */
public interface Rules {
    List<Procedure<?, ?>> procedures();

    /** The keys of a unit in an army or a scenario, and the columns of an army spreadsheet. */
    Form<? extends UnitSpec> unitForm();

    /** The keys of a leader. */
    Form<? extends UnitSpec> leaderForm();

    /** The keys of a side's {@code traits}: what holds for its whole army. */
    default Form<?> traitsForm() {
        return Form.of(NoTraits.class, Terms.NONE);
    }

    record NoTraits() {}

    /** Makes the scenario's pieces, through a {@link Roster}. */
    Setup setup(Scenario scenario);

    /** Runs the scenario for players with real figures. */
    Umpire<?> umpire(Scenario scenario, Desk desk);
}
