package acies.engine.procedure;

import acies.engine.data.Words;
import java.util.LinkedHashMap;
import java.util.Map;

/** An outcome that is no more than its words. */
public record Told(String id, String text, double favour) implements Outcome {
    /** The words of an enum's constant, under its name. */
    public static Told of(Enum<?> constant, String text, double favour) {
        return new Told(Words.id(constant), text, favour);
    }

    /** The outcomes that a table's cells may name. */
    public static Map<String, Told> byId(Told... outcomes) {
        Map<String, Told> known = new LinkedHashMap<>();
        for (Told outcome : outcomes) {
            known.put(outcome.id(), outcome);
        }
        return known;
    }
}
