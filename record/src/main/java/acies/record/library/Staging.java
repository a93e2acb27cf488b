package acies.record.library;

import acies.engine.data.BadInput;
import acies.engine.data.Fault;
import acies.engine.data.Node;
import acies.table.game.Setup;
import acies.table.scenario.Scenario;
import java.util.List;

/**
 * One battle, ready to be opened.
 *
 * @param source the scenario with its armies and ground rolled. With the rulebook's data, it is all that a save needs
 */
public record Staging(Rulebook rulebook, Node source, Scenario scenario, Setup setup) {
    /** The scenario's own {@code rules} are taken to be in the rulebook already. */
    public static Staging of(Rulebook rulebook, Node source) {
        try {
            Scenario scenario = new ScenarioReader(rulebook, source).read(null);
            return new Staging(rulebook, source, scenario, rulebook.rules().setup(scenario));
        } catch (BadInput first) {
            List<Fault> all = Draft.of(rulebook, source).faults();
            throw all.isEmpty() ? first : new BadInput(all);
        }
    }
}
