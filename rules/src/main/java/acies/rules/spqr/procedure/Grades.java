package acies.rules.spqr.procedure;

import acies.engine.data.RuleData;
import acies.engine.procedure.Modifier;
import acies.engine.procedure.Tally;
import acies.rules.spqr.troops.Grade;

/** A section's modifiers for training. */
record Grades(Modifier veteran, Modifier raw) {
    static Grades read(RuleData modifiers) {
        return new Grades(Modifier.of(modifiers.get("veteran")), Modifier.of(modifiers.get("raw")));
    }

    void addTo(Tally tally, Grade grade) {
        tally.addIf(grade == Grade.VETERAN, veteran);
        tally.addIf(grade == Grade.RAW, raw);
    }
}
