package acies.record.library;

import acies.engine.data.BadInput;
import acies.engine.data.Faults;
import acies.engine.data.HouseRules;
import acies.engine.data.Node;
import acies.engine.data.RuleData;
import acies.engine.data.Words;
import acies.engine.procedure.Procedure;
import acies.table.game.Rules;
import acies.table.game.Ruleset;
import acies.table.scenario.Tabletop;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A rule system with the data that it is played by, house rules included. */
public record Rulebook(Ruleset ruleset, Node data, Tabletop tabletop, Rules rules) {
    static Rulebook read(Ruleset ruleset, Node data) {
        RuleData root = RuleData.of(data);
        return new Rulebook(ruleset, data, Tabletop.read(root), ruleset.read(root));
    }

    public String id() {
        return ruleset.id();
    }

    /** With a house-rule file applied, which must name this ruleset. Null is no house rules. */
    public Rulebook with(@Nullable Node houseRules) {
        if (houseRules == null) {
            return this;
        }
        Node named = houseRules.get("ruleset");
        if (!Words.id(named.text()).equals(id())) {
            throw named.fault("these house rules are for " + Words.quote(named.text()) + ", not '" + id() + "'");
        }
        return changed(houseRules.without(List.of("ruleset", "title", "examples")));
    }

    /** Refuses a file that names another ruleset. */
    public void checkNamedBy(Node file, String kind) {
        Node named = file.get("ruleset", id());
        if (!Words.id(named.text()).equals(id())) {
            throw named.fault("this " + kind + " is for " + Words.quote(named.text()) + ", not '" + id() + "'");
        }
    }

    /** Refuses a {@code table} that a scenario could not have. */
    public void checkTable(Node table) {
        Faults faults = new Faults();
        var unused = new Chart(tabletop, table, faults);
        faults.raise();
    }

    public Rulebook changed(Node differences) {
        return read(ruleset, HouseRules.apply(data, differences));
    }

    /** With the data that a save holds. */
    public Rulebook stored(Node storedData) {
        return read(ruleset, HouseRules.complete(storedData, data));
    }

    public Procedure<?, ?> procedure(String id) {
        Map<String, Procedure<?, ?>> known = new LinkedHashMap<>();
        rules.procedures().forEach(procedure -> known.put(procedure.id(), procedure));
        Procedure<?, ?> found = known.get(Words.id(id));
        if (found == null) {
            throw new BadInput(Words.unknown(id() + " procedure", id, known.keySet()));
        }
        return found;
    }
}
