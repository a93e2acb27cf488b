package acies.app.cli;

import acies.lab.points.Assessor;
import acies.record.army.Kit;
import acies.record.army.Points;
import acies.record.library.Rulebook;
import acies.record.save.WholeFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Derive a ruleset's points values from simulated battles, and try how even they are.",
        footer = {"  acies points simon-tanks -n 60 --pairs 2 --battles 4"})
final class PointsCommand extends Query.UnderRules {
    @Parameters(paramLabel = "RULESET", description = "See 'acies list rulesets'.")
    private String ruleset = "";

    @Option(names = "-n", paramLabel = "N", description = "Battles to fit the points to (default: 6000).")
    private long fitted = 6000;

    @Option(names = "--pairs", paramLabel = "N", description = "Pairs of fresh armies to try them on (default: 60).")
    private long pairs = 60;

    @Option(names = "--battles", paramLabel = "N", description = "Battles for each of those pairs (default: 40).")
    private long battles = 40;

    @Option(names = "--save", paramLabel = "FILE", description = "Write them as a ruleset's points.yaml.")
    private @Nullable Path save;

    @Mixin
    private Seed seed = new Seed();

    record Derived(String ruleset, double base, Map<String, Double> factors, Points.Trial trial, long seed) {}

    @Override
    Answer answer() {
        Rulebook rulebook = rulebook(ruleset);
        int many = Arguments.within("-n", fitted, 30, 100_000);
        int tried = Arguments.within("--pairs", pairs, 1, 10_000);
        int each = Arguments.within("--battles", battles, 2, 10_000);
        if (save != null) {
            Arguments.writable(save, rulesFile);
        }
        Assessor assessor = new Assessor(Kit.of(rulebook), seed.value());
        Points derived = assessor.derive(many);
        Points.Trial trial = assessor.trial(derived, tried, each);
        String yaml =
                "# Written by: acies points " + rulebook.id() + " -n " + many + " --pairs " + tried + " --battles "
                        + each + " --seed " + seed.value() + "\n"
                        + new Points(derived.kit(), derived.base(), derived.factors(), trial).yaml();
        if (save != null) {
            WholeFile.write(save, yaml.getBytes(StandardCharsets.UTF_8));
        }
        return new Answer(
                new Derived(rulebook.id(), derived.base(), derived.factors(), trial, seed.value()),
                yaml + "\n" + trial.text());
    }
}
