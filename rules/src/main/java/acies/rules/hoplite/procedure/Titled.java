package acies.rules.hoplite.procedure;

import acies.engine.data.Origin;
import acies.engine.data.Rule;
import acies.engine.data.RuleData;
import acies.engine.form.Form;
import acies.engine.procedure.Modifier;
import acies.engine.procedure.Outcome;
import acies.engine.procedure.Procedure;

/** What every procedure here has in common: a name and a form. */
abstract class Titled<S extends Record, O extends Outcome> implements Procedure<S, O> {
    static final Rule DIE = new Rule("", "roll", Origin.PRINTED);

    private final String id;
    private final String title;
    private final Form<S> form;

    Titled(String id, String title, Form<S> form) {
        this.id = id;
        this.title = title;
        this.form = form;
    }

    @Override
    public final String id() {
        return id;
    }

    @Override
    public final String title() {
        return title;
    }

    @Override
    public final Form<S> form() {
        return form;
    }

    static Modifier modifier(RuleData section, String key) {
        return Modifier.of(section.get("modifiers").get(key));
    }
}
