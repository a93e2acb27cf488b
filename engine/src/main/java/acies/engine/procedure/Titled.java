package acies.engine.procedure;

import acies.engine.form.Form;

/** What every procedure has besides its working: an id, a title and a form. */
public abstract class Titled<S extends Record, O extends Outcome> implements Procedure<S, O> {
    private final String id;
    private final String title;
    private final Form<S> form;

    protected Titled(String id, String title, Form<S> form) {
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
