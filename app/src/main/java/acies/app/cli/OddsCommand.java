package acies.app.cli;

import acies.app.lab.Prospects;
import acies.app.lab.wire.Asking;
import acies.engine.odds.Odds;
import acies.engine.procedure.Procedure;
import acies.lab.house.Question;
import acies.record.library.Library;
import acies.record.library.Rulebook;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description = "Give the chance of each outcome of a roll.",
        footer = {
            "  acies odds spqr melee a.type=tribal-foot a.charging=true b.type=legionaries first-round=true",
            "  acies odds hoplite shoot class=C2C2 bases=2 target.type=close-infantry target.armoured=true",
            "  acies odds hosts melee a.type=heavy-infantry a.stands=3 b.type=cavalry b.stands=4 --to-finish"
        })
final class OddsCommand extends ProcedureQuery {
    /** A fight to the finish can give fractions of thousands of digits, which only the JSON has room for. */
    private static final int LONGEST_FRACTION = 25;

    private static final int MOST_ROWS = 50;

    @Option(names = "--to-finish", description = "Fight round after round until the fight is over.")
    private boolean toFinish;

    record Chance(String id, String text, String p, double probability) {}

    /** @param before with house rules, the odds without them */
    record Chances(
            String method, List<Chance> outcomes, @Nullable Chances before) {}

    @Override
    <S extends Record> Answer answer(Rulebook rulebook, Procedure<S, ?> procedure, S situation) {
        Odds odds = toFinish
                ? Odds.toFinish(Question.contest(rulebook, procedure), situation)
                : Odds.of(procedure, situation);
        Question question = new Question(procedure.id(), procedure.form().write(situation), toFinish);
        Odds before = rulesFile == null
                ? null
                : question.oddsIfKnown(Library.standard().rulebook(rulebook.id()), false);
        Chances chances = chances(odds, before == null ? null : chances(before, null));
        boolean exact = odds.exact() && (before == null || before.exact());
        String title = procedure.title() + (toFinish ? ", to the finish" : "") + " (" + rulebook.id() + "): "
                + (exact ? "exact odds" : "odds from a sample, as there are too many rolls to count");
        return new Answer(
                chances,
                title + "\n\n"
                        + (before == null ? chart(chances.outcomes(), exact) : shift(Prospects.shift(before, odds))));
    }

    private static Chances chances(Odds odds, @Nullable Chances before) {
        List<Chance> chances = odds.chances().stream()
                .map(chance -> new Chance(
                        chance.outcome().id(),
                        Working.words(chance.outcome()),
                        odds.exact()
                                ? chance.fraction()
                                : Figures.decimal(chance.p().doubleValue(), 5),
                        chance.p().doubleValue()))
                .toList();
        return new Chances(odds.exact() ? "exact" : "sampled", chances, before);
    }

    private static String shift(Asking.Shift shift) {
        Set<Asking.Prospect> shown = shift.outcomes().stream()
                .sorted(Comparator.comparingDouble(each -> -Math.max(each.before(), each.after())))
                .limit(MOST_ROWS)
                .collect(Collectors.toSet());
        Grid grid = new Grid("lrrrrll");
        grid.add("", "before", "", "after", "", "", "");
        shift.outcomes().stream()
                .filter(shown::contains)
                .forEach(each -> grid.add(
                        each.id(),
                        Figures.percent(each.before()),
                        each.fractionBefore(),
                        Figures.percent(each.after()),
                        each.fractionAfter(),
                        Figures.bar(each.after()),
                        each.text()));
        int rest = shift.outcomes().size() - shown.size();
        return grid + (rest == 0 ? "" : "  --json lists " + Figures.count(rest, "less likely outcome") + ".");
    }

    private static String chart(List<Chance> chances, boolean exact) {
        Set<Chance> shown = chances.stream()
                .sorted(Comparator.comparingDouble(Chance::probability).reversed())
                .limit(MOST_ROWS)
                .collect(Collectors.toSet());
        boolean fractions = exact && shown.stream().allMatch(each -> each.p().length() <= LONGEST_FRACTION);
        Grid grid = new Grid("lrrll");
        double rest = 0;
        for (Chance chance : chances) {
            double share = chance.probability();
            if (shown.contains(chance)) {
                grid.add(
                        chance.id(),
                        Figures.percent(share),
                        fractions ? chance.p() : "",
                        Figures.bar(share),
                        chance.text());
            } else {
                rest += share;
            }
        }
        if (shown.size() < chances.size()) {
            grid.add(
                    "others",
                    Figures.percent(rest),
                    "",
                    Figures.bar(rest),
                    Figures.count(chances.size() - MOST_ROWS, "less likely outcome") + ", which --json lists");
        }
        return grid.toString();
    }
}
