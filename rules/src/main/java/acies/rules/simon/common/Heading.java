package acies.rules.simon.common;

import acies.engine.form.Form;
import acies.engine.play.Cast;
import acies.engine.play.Roll;
import acies.engine.procedure.Outcome;
import acies.engine.procedure.Procedure;
import acies.engine.state.Piece;

/** How a procedure is named and asked for. Its body is left to a subclass. */
public abstract class Heading<S extends Record, O extends Outcome> implements Procedure<S, O> {
    private final String id;
    private final String title;
    private final Form<S> form;

    protected Heading(String id, String title, Form<S> form) {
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

    /** The procedure as one unit rolls it. */
    public final Roll<S, O> by(Piece unit, S situation) {
        return new Roll<>(this, situation, unit.side(), Cast.of("unit", unit));
    }

    /** The procedure as one unit rolls it against another. */
    public final Roll<S, O> against(Piece unit, Piece target, S situation) {
        return new Roll<>(this, situation, unit.side(), Cast.of("unit", unit).and("target", target));
    }
}
