package acies.engine.procedure;

import acies.engine.data.RuleData;
import acies.engine.form.Form;
import java.util.List;
import java.util.function.Predicate;

/** The entries of a {@code modifiers} section that say {@code when} they apply, as those of house rules do. */
public final class HouseModifiers<S extends Record> {
    private record Conditional<S>(Modifier modifier, Predicate<S> applies) {}

    private final List<Conditional<S>> all;

    /** The form names the fields that a condition may test. */
    public HouseModifiers(RuleData modifiers, Form<S> form) {
        modifiers.takesConditions(form);
        this.all = modifiers.entries().values().stream()
                .filter(entry -> entry.has("when"))
                .map(entry -> new Conditional<S>(Modifier.of(entry), form.condition(entry.node())))
                .toList();
    }

    public void addTo(Tally tally, S situation) {
        for (int i = 0; i < all.size(); i++) {
            tally.addIf(all.get(i).applies().test(situation), all.get(i).modifier());
        }
    }
}
