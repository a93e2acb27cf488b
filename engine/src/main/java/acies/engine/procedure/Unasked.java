package acies.engine.procedure;

import acies.engine.form.Form;
import acies.engine.form.Terms;

/** The situation of a roll that depends on nothing. */
public record Unasked() {
    public static Form<Unasked> form() {
        return Form.of(Unasked.class, Terms.NONE);
    }
}
