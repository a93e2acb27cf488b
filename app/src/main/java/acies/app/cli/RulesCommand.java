package acies.app.cli;

import acies.record.library.Rulebook;
import acies.record.manual.RuleTables;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        description = "Print a ruleset's tables as Markdown, with the origin of each value.",
        footer = {"  acies rules hoplite", "  acies rules spqr --json"})
final class RulesCommand extends Query.UnderRules {
    @Parameters(paramLabel = "RULESET", description = "See 'acies list rulesets'.")
    private String ruleset = "";

    record Data(String ruleset, Object rules) {}

    @Override
    Answer answer() {
        Rulebook rulebook = rulebook(ruleset);
        return new Answer(new Data(rulebook.id(), rulebook.data().plain()), RuleTables.markdown(rulebook));
    }
}
