package acies.engine.procedure;

import acies.engine.data.Rule;
import acies.engine.data.RuleData;

/** A number from the rule data that carries its reason. */
public record Modifier(Rule rule, int value) {
    public static Modifier of(RuleData data) {
        return new Modifier(data.rule(), data.integer());
    }
}
