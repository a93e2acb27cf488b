package acies.app.cli;

import acies.engine.data.Node;
import acies.record.file.Yaml;
import acies.record.library.Library;
import acies.record.library.Rulebook;
import acies.record.validate.FileKind;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A command that answers once, in words or in JSON. */
@Command(mixinStandardHelpOptions = true, sortOptions = false, sortSynopsis = false, footerHeading = "%nExamples:%n")
abstract class Query implements Callable<Integer> {
    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Option(names = "--json", order = 100, description = "Print one JSON object and nothing else.")
    private boolean json;

    abstract Answer answer();

    final PrintWriter err() {
        return spec.commandLine().getErr();
    }

    @Override
    public final Integer call() {
        Answer answer = answer();
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter err = err();
        answer.complaints().forEach(each -> err.println("acies: " + each));
        out.println(json ? Answer.json(answer.data()) : answer.text().stripTrailing());
        if (out.checkError()) {
            err.println("acies: standard output was closed or full before the answer ended");
            return Answer.FAILED;
        }
        return answer.status();
    }

    /** A command whose rules a house-rule file may change. */
    abstract static class UnderRules extends Query {
        @Option(names = "--rules", order = 99, paramLabel = "FILE", description = "Apply these house rules.")
        @Nullable
        Path rulesFile;

        final @Nullable Node houseRules() {
            return rulesFile == null ? null : Arguments.expect(Yaml.read(rulesFile), FileKind.HOUSE_RULES);
        }

        final Rulebook rulebook(String ruleset) {
            return Library.standard().rulebook(ruleset).with(houseRules());
        }
    }
}
