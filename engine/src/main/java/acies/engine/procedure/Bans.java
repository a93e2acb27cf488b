package acies.engine.procedure;

import acies.engine.data.Origin;
import acies.engine.data.Rule;
import acies.engine.data.RuleData;
import acies.engine.form.Form;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The entries of a {@code bans} section: situations in which an action is forbidden. */
public final class Bans<S extends Record> {
    private record Ban<S>(Rule rule, Predicate<S> applies) {}

    private final List<Ban<S>> all;

    public Bans(RuleData bans, Form<S> form) {
        bans.takesConditions(form);
        this.all = bans.entries().values().stream()
                .map(entry -> new Ban<S>(entry.rule(), form.condition(entry.node())))
                .toList();
    }

    /** The first ban that holds, or null. */
    public @Nullable Rule find(S situation) {
        for (Ban<S> ban : all) {
            if (ban.applies().test(situation)) {
                return ban.rule();
            }
        }
        return null;
    }

    /** The reason for a refusal, or null. The situation is surveyed only if there are bans. */
    public @Nullable String against(Supplier<S> survey) {
        Rule ban = all.isEmpty() ? null : find(survey.get());
        if (ban == null) {
            return null;
        }
        return (ban.origin() == Origin.HOUSE ? "A house rule forbids it: " : "The rules forbid it: ") + ban.text();
    }
}
