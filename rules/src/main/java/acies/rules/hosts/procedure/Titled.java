package acies.rules.hosts.procedure;

import acies.engine.form.Form;
import acies.engine.procedure.Outcome;
import acies.engine.procedure.Procedure;

/** What every procedure here has besides its working: an id, a title and a form. */
abstract class Titled<S extends Record, O extends Outcome> implements Procedure<S, O> {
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
}
