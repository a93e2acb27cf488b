package acies.app.cli;

import acies.app.print.paper.Paper;
import acies.app.print.paper.Phrases;
import acies.app.print.report.BattleReport;
import acies.engine.data.BadInput;
import acies.engine.data.Place;
import acies.engine.data.Words;
import acies.record.journal.Journal;
import acies.record.library.Library;
import acies.record.save.SaveFile;
import acies.record.save.WholeFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Write the report of a saved battle: maps, story, losses and luck.",
        footer = {
            "  acies battle marathon --save marathon.json",
            "  acies report marathon.json",
            "  acies report marathon.json -o marathon.pdf --paper letter"
        })
final class ReportCommand extends Query {
    @Parameters(paramLabel = "FILE", description = "A saved game, finished or not.")
    private Path file = Path.of("");

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "A file ending in .html or .pdf. Repeat it for both (default: the save's name with .html).")
    private List<Path> outputs = new ArrayList<>();

    @Mixin
    private PaperOption paper = new PaperOption();

    record Written(List<String> files) {}

    @Override
    Answer answer() {
        Paper size = paper.value();
        Journal journal = SaveFile.read(file);
        List<Path> wanted = outputs.isEmpty()
                ? List.of(file.resolveSibling(String.valueOf(file.getFileName()).replaceFirst("(\\.[^.]*)?$", ".html")))
                : outputs;
        for (Path output : wanted) {
            if (!isPdf(output) && !output.toString().matches("(?is).*\\.html?")) {
                throw new BadInput(
                        "--output: the name must end in .html or .pdf, not " + Words.quote(output.toString()));
            }
            Arguments.writable(output, file);
        }
        BattleReport report = report(journal);
        wanted.forEach(output -> WholeFile.write(
                output, isPdf(output) ? report.pdf(size) : report.html(size).getBytes(StandardCharsets.UTF_8)));
        List<String> names = wanted.stream().map(Path::toString).toList();
        return new Answer(new Written(names), "Wrote " + Phrases.all(names) + ".");
    }

    private BattleReport report(Journal journal) {
        try {
            return new BattleReport(Library.standard(), journal);
        } catch (BadInput problem) {
            throw problem.at(new Place(file.toString(), 0));
        }
    }

    private static boolean isPdf(Path output) {
        return output.toString().matches("(?is).*\\.pdf");
    }
}
