package acies.app.cli;

import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.lab.study.Study;
import acies.lab.study.StudyFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Fight the same battles under two sets of rules, and say whether the difference is real.",
        footer = {
            "  acies compare mons-graupius charge.yaml --stop-early",
            "  acies compare gallic,early-empire-roman old.yaml new.yaml --html report.html"
        })
final class CompareCommand extends StudyQuery {
    @Parameters(
            index = "0",
            paramLabel = "SCENARIO",
            description = "An id or a YAML file; or two armies, as A,B, to meet on rolled ground.")
    private String scenario = "";

    @Parameters(
            index = "1..*",
            arity = "0..2",
            paramLabel = "RULES",
            description = "Two house-rule files, or one to set against the published rules. If there is none, "
                    + "--rules gives the one; otherwise it lies under both.")
    private List<String> files = List.of();

    @Option(names = "--stop-early", description = "Fight until the answer is clear. The intervals allow for it.")
    private boolean stopEarly;

    @Override
    Study study() {
        Node study = Node.of(Place.NOWHERE, Map.of("stop-early", stopEarly));
        if (files.isEmpty() && rulesFile == null) {
            throw new BadInput("name a house-rule file to compare\nSee 'acies compare --help'.");
        }
        study = study.with("compare", files.isEmpty() ? List.of(String.valueOf(rulesFile)) : files);
        study = files.isEmpty() || rulesFile == null ? study : study.with("rules", rulesFile);
        study = scenario.contains(",") && !Files.exists(Path.of(scenario))
                ? study.with("armies", List.of(scenario.split(",", -1)))
                : study.with("scenario", scenario);
        return StudyFile.read(withOptions(study), Path.of("study"), inputs::add);
    }
}
