package acies.rules.spqr.procedure;

import acies.engine.data.Origin;
import acies.engine.data.Rule;
import acies.engine.form.Form;
import acies.engine.procedure.Outcome;
import acies.engine.procedure.Titled;

/** A procedure with the rule that its die cites. */
abstract class SpqrProcedure<S extends Record, O extends Outcome> extends Titled<S, O> {
    final Rule die;

    SpqrProcedure(String id, String title, Form<S> form, Origin dieOrigin) {
        super(id, title, form);
        this.die = new Rule("", "die", dieOrigin);
    }
}
