package acies.app.cli;

import acies.engine.data.Node;
import acies.lab.study.Study;
import acies.lab.study.StudyFile;
import acies.record.file.Yaml;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        description = "Run a study file: a rule over a range of values, a tournament of armies, or a comparison.",
        footer = {
            "  acies sweep study.yaml --html report.html --csv battles.csv",
            "  acies sweep study.yaml --replay 17 --save battle.json"
        })
final class SweepCommand extends StudyQuery {
    @Parameters(paramLabel = "STUDY", description = "A YAML file. Options take the place of its own keys.")
    private Path file = Path.of("");

    @Override
    Study study() {
        inputs.add(file);
        Node study = withOptions(Yaml.read(file));
        return StudyFile.read(
                rulesFile == null ? study : study.with("rules", option("--rules", rulesFile.toAbsolutePath())),
                file,
                inputs::add);
    }
}
