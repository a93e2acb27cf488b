package acies.rules.hoplite.procedure;

import acies.engine.data.Origin;
import acies.engine.data.Rule;
import acies.engine.data.RuleData;
import acies.engine.form.Form;
import acies.engine.procedure.Modifier;
import acies.engine.procedure.Outcome;
import acies.engine.procedure.Titled;

/** What every procedure here has in common. */
abstract class HopliteProcedure<S extends Record, O extends Outcome> extends Titled<S, O> {
    static final Rule DIE = new Rule("", "roll", Origin.PRINTED);

    HopliteProcedure(String id, String title, Form<S> form) {
        super(id, title, form);
    }

    static Modifier modifier(RuleData section, String key) {
        return Modifier.of(section.get("modifiers").get(key));
    }
}
