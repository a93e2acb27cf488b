package acies.app.cli;

import acies.engine.data.BadInput;
import acies.engine.data.Fault;
import acies.lab.study.StudyFile;
import acies.record.library.Library;
import acies.record.validate.FileKind;
import acies.record.validate.Validation;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        description = "Check house rules, a scenario, an army, a list, a spreadsheet, a collection, a study or a save.",
        footer = {"  acies muster spqr parthian --save parthians.yaml", "  acies validate parthians.yaml"})
final class ValidateCommand extends Query.UnderRules {
    @Parameters(paramLabel = "FILE", description = "Its kind and its ruleset are told from what it holds.")
    private Path file = Path.of("");

    record Validated(
            boolean valid, @Nullable String kind, @Nullable String ruleset, List<Errors.Entry> errors) {}

    @Override
    Answer answer() {
        Validation.Report report = Validation.of(Library.standard(), file, houseRules());
        if (report.kind() == FileKind.STUDY) {
            report = study();
        }
        List<Fault> faults = report.faults();
        FileKind kind = report.kind();
        Validated validated = new Validated(
                faults.isEmpty(),
                kind == null ? null : kind.id(),
                report.ruleset(),
                faults.stream().map(Errors.Entry::of).toList());
        String text = file + ": " + (faults.isEmpty() ? "no faults" : Figures.count(faults.size(), "fault"))
                + (kind == null ? "" : ", read as " + kind.text())
                + (report.ruleset() == null ? "" : " for " + report.ruleset()) + ".";
        return new Answer(validated, text)
                .unless(faults.stream().map(Fault::toString).toList(), Answer.BAD_INPUT);
    }

    private Validation.Report study() {
        try {
            return new Validation.Report(FileKind.STUDY, StudyFile.read(file).ruleset(), List.of());
        } catch (BadInput problem) {
            return new Validation.Report(FileKind.STUDY, null, problem.faults());
        }
    }
}
