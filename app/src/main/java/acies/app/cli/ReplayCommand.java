package acies.app.cli;

import acies.engine.data.BadInput;
import acies.engine.data.Place;
import acies.record.journal.Audit;
import acies.record.journal.Journal;
import acies.record.library.Library;
import acies.record.save.SaveFile;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Tell a saved battle, as it was recorded.",
        footer = {
            "  acies battle marathon --seed 7 --save marathon.json",
            "  acies replay marathon.json --story",
            "  acies replay marathon.json --audit"
        })
final class ReplayCommand extends Query {
    @Parameters(paramLabel = "FILE", description = "A saved game. It holds the rules that it was played by.")
    private Path file = Path.of("");

    @Option(
            names = "--audit",
            description = "Run every order through the rules again, and report the first difference.")
    private boolean audit;

    @Mixin
    private Story story = new Story();

    @Override
    Answer answer() {
        Journal journal = SaveFile.read(file);
        if (!audit) {
            return story.of(journal, null, "");
        }
        try {
            String difference = Audit.firstDifference(Library.standard(), journal);
            return difference == null
                    ? story.of(journal, "passed", "Audit passed: the rules give every roll and move again.")
                    : story.of(journal, "failed", "Audit failed.")
                            .unless(List.of(file + ": " + difference), Answer.BAD_INPUT);
        } catch (BadInput problem) {
            throw problem.at(new Place(file.toString(), 0));
        }
    }
}
