package acies.rules.simon.common;

import acies.engine.form.Form;
import acies.engine.play.Cast;
import acies.engine.play.Roll;
import acies.engine.procedure.Outcome;
import acies.engine.procedure.Titled;
import acies.engine.state.Piece;

/** A procedure that a unit rolls. */
public abstract class Heading<S extends Record, O extends Outcome> extends Titled<S, O> {

    protected Heading(String id, String title, Form<S> form) {
        super(id, title, form);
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
