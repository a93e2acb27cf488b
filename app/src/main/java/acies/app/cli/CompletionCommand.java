package acies.app.cli;

import acies.app.print.paper.Paper;
import acies.app.print.sheet.SheetKind;
import acies.bots.BotKind;
import acies.engine.data.Words;
import acies.engine.procedure.Procedure;
import acies.record.library.Library;
import acies.table.game.Ruleset;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;

@Command(
        description = "Print a script that completes commands, options and ids in bash and zsh.",
        footer = {
            "  source <(acies completion)",
            "  acies completion > ~/.local/share/bash-completion/completions/acies"
        })
final class CompletionCommand extends Query {
    record Script(String script) {}

    @Override
    Answer answer() {
        Map<String, List<String>> ids = ids();
        CommandLine root = new CommandLine(CommandSpec.create().mixinStandardHelpOptions(true));
        for (String name : Commands.NAMES) {
            CommandSpec real = CommandSpec.forAnnotatedObject(Commands.command(name));
            CommandSpec hinted = CommandSpec.create();
            real.options()
                    .forEach(option -> hinted.addOption(option.toBuilder()
                            .completionCandidates(ids.get(option.longestName()))
                            .build()));
            real.positionalParameters()
                    .forEach(parameter -> hinted.addPositional(parameter.toBuilder()
                            .completionCandidates(ids.get(parameter.paramLabel()))
                            .build()));
            root.addSubcommand(name, hinted);
        }
        String script = AutoComplete.bash("acies", root);
        return new Answer(new Script(script), script);
    }

    /** By an option's name or a parameter's label. */
    private static Map<String, List<String>> ids() {
        Library library = Library.standard();
        List<String> rulesets = library.rulesets().stream().map(Ruleset::id).toList();
        List<String> scenarios = gather(rulesets, id -> library.scenarios(id).stream());
        return Map.of(
                "RULESET", rulesets,
                "SCENARIO", scenarios,
                "SUBJECT", Stream.concat(rulesets.stream(), scenarios.stream()).toList(),
                "ARMY", gather(rulesets, id -> library.armies(id).stream()),
                "PROCEDURE",
                        gather(
                                rulesets,
                                id -> library.rulebook(id).rules().procedures().stream()
                                        .map(Procedure::id)),
                "--bots", Stream.of(BotKind.values()).map(BotKind::id).toList(),
                "--paper", List.copyOf(Words.byId(Paper.class).keySet()),
                "--sheets", List.copyOf(Words.byId(SheetKind.class).keySet()));
    }

    private static List<String> gather(List<String> rulesets, Function<String, Stream<String>> ids) {
        return rulesets.stream().flatMap(ids).distinct().toList();
    }
}
