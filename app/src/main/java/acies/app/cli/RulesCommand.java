package acies.app.cli;

import acies.engine.data.RuleData;
import acies.engine.data.Words;
import acies.lab.house.Search;
import acies.lab.study.Change;
import acies.record.library.Rulebook;
import acies.record.manual.RuleTables;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        description = "Print a ruleset's tables as Markdown, or find a rule, with the origin of each value.",
        footer = {"  acies rules hoplite", "  acies rules spqr charge", "  acies rules spqr --json"})
final class RulesCommand extends Query.UnderRules {
    @Parameters(index = "0", paramLabel = "RULESET", description = "See 'acies list rulesets'.")
    private String ruleset = "";

    @Parameters(index = "1..*", paramLabel = "WORD", description = "List only the rules that have one of these words.")
    private List<String> words = List.of();

    record Data(String ruleset, Object rules) {}

    record Hit(String key, String value, String origin, String text) {}

    record Hits(String ruleset, List<Hit> items) {}

    @Override
    Answer answer() {
        Rulebook rulebook = rulebook(ruleset);
        if (words.isEmpty()) {
            return new Answer(new Data(rulebook.id(), rulebook.data().plain()), RuleTables.markdown(rulebook));
        }
        Search search = new Search(String.join(" ", words));
        List<Hit> hits = values(RuleData.of(rulebook.data()))
                .filter(hit -> search.finds(hit.key() + " " + hit.text()))
                .toList();
        Grid grid = new Grid("llll");
        hits.forEach(hit -> grid.add(hit.key(), hit.value(), hit.origin(), hit.text()));
        return new Answer(
                new Hits(rulebook.id(), hits),
                hits.isEmpty()
                        ? "No rule has that word in it."
                        : grid + "\nTo change one: acies amend " + rulebook.id() + " house.yaml KEY=VALUE");
    }

    private static Stream<Hit> values(RuleData rule) {
        return rule.isSection()
                ? rule.entries().values().stream().flatMap(RulesCommand::values)
                : Stream.of(new Hit(
                        rule.rule().path(),
                        Change.shown(rule),
                        Words.id(rule.rule().origin()),
                        rule.has("text") ? rule.rule().text() : ""));
    }
}
