package acies.engine.procedure;

import acies.engine.data.RuleData;
import acies.engine.form.Form;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The entries of a {@code bans} section: situations in which an action is forbidden. */
public final class Bans<S extends Record> {
    private record Ban<S>(String reason, Predicate<S> applies) {}

    private final List<Ban<S>> all;

    public Bans(RuleData bans, Form<S> form) {
        this.all = bans.entries().values().stream()
                .map(entry ->
                        new Ban<S>("A house rule forbids it: " + entry.rule().text(), form.condition(entry.node())))
                .toList();
    }

    /** The reason for a refusal, or null. The situation is surveyed only if there are bans. */
    public @Nullable String against(Supplier<S> survey) {
        if (all.isEmpty()) {
            return null;
        }
        S situation = survey.get();
        for (Ban<S> ban : all) {
            if (ban.applies().test(situation)) {
                return ban.reason();
            }
        }
        return null;
    }
}
