package acies.rules.hosts.procedure;

import acies.engine.form.Form;
import acies.engine.form.Terms;

/** The situation of a roll that depends on nothing. */
public record Bare() {
    static Form<Bare> form() {
        return Form.of(Bare.class, Terms.NONE);
    }
}
