package acies.rules.spqr.procedure;

import acies.engine.data.Origin;
import acies.engine.data.Rule;
import acies.engine.form.Form;
import acies.engine.procedure.Outcome;
import acies.engine.procedure.Procedure;

/** What every procedure here has: its names, its form, and the rule that its die cites. */
abstract class Titled<S extends Record, O extends Outcome> implements Procedure<S, O> {
    final Rule die;

    private final String id;
    private final String title;
    private final Form<S> form;

    Titled(String id, String title, Form<S> form, Origin dieOrigin) {
        this.id = id;
        this.title = title;
        this.form = form;
        this.die = new Rule("", "die", dieOrigin);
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
}
