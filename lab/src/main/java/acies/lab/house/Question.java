package acies.lab.house;

import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.odds.Odds;
import acies.engine.procedure.Contest;
import acies.engine.procedure.Procedure;
import acies.record.library.Rulebook;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A situation as keys, so that it can be put to any version of the rules. */
public record Question(String procedure, Map<String, String> keys, boolean toFinish) {
    private static final int QUICK_BUDGET = 60_000;
    private static final int QUICK_SAMPLES = 4_000;

    /** @param quick whether to sample sooner and less, as the many cells of a heat map must */
    public Odds odds(Rulebook rulebook, boolean quick) {
        return odds(rulebook, rulebook.procedure(procedure), quick);
    }

    /** Null where these rules know no such situation, as with another's new troop type. */
    public @Nullable Odds oddsIfKnown(Rulebook rulebook, boolean quick) {
        try {
            return odds(rulebook, quick);
        } catch (BadInput unknown) {
            return null;
        }
    }

    private <S extends Record> Odds odds(Rulebook rulebook, Procedure<S, ?> chosen, boolean quick) {
        S situation = chosen.form().read(Node.of(Place.NOWHERE, keys));
        if (!toFinish) {
            return quick ? Odds.of(chosen, situation, QUICK_BUDGET, QUICK_SAMPLES) : Odds.of(chosen, situation);
        }
        Contest<S, ?> contest = contest(rulebook, chosen);
        return quick
                ? Odds.toFinish(contest, situation, QUICK_BUDGET, QUICK_SAMPLES)
                : Odds.toFinish(contest, situation);
    }

    /** Refuses a procedure that has no rounds. */
    public static <S extends Record> Contest<S, ?> contest(Rulebook rulebook, Procedure<S, ?> procedure) {
        if (procedure instanceof Contest<S, ?> contest) {
            return contest;
        }
        List<String> contests = rulebook.rules().procedures().stream()
                .filter(Contest.class::isInstance)
                .map(Procedure::id)
                .toList();
        throw new BadInput("--to-finish: '" + procedure.id() + "' is not fought in rounds"
                + (contests.isEmpty() ? "" : "; choose from " + String.join(", ", contests)));
    }

    public Question with(Map<String, String> more) {
        Map<String, String> all = new LinkedHashMap<>(keys);
        all.putAll(more);
        return new Question(procedure, all, toFinish);
    }

    boolean suits(Rulebook rulebook) {
        try {
            rulebook.procedure(procedure).form().read(Node.of(Place.NOWHERE, keys));
            return true;
        } catch (BadInput wrong) {
            return false;
        }
    }
}
