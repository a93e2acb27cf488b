package acies.rules.hoplite.procedure;

import acies.engine.procedure.Outcome;
import java.util.LinkedHashMap;
import java.util.Map;

/** An outcome that is no more than its words. */
public record Told(String id, String text, double favour) implements Outcome {
    /** The outcomes that a table's cells may name. */
    static Map<String, Told> byId(Told... outcomes) {
        Map<String, Told> known = new LinkedHashMap<>();
        for (Told outcome : outcomes) {
            known.put(outcome.id(), outcome);
        }
        return known;
    }
}
