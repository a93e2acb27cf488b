package acies.app.cli;

import acies.app.lab.Digest;
import acies.app.lab.Outline;
import acies.app.lab.wire.Draft;
import acies.engine.data.BadInput;
import acies.engine.data.Place;
import acies.engine.data.Words;
import acies.lab.house.Amendment;
import acies.record.file.TextFile;
import acies.record.file.Yaml;
import acies.record.library.Library;
import acies.record.library.Rulebook;
import acies.record.save.WholeFile;
import acies.record.validate.FileKind;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        description = "Change rules, and keep the differences in a house-rule file.",
        footer = {
            "  acies amend spqr charge.yaml close-combat.modifiers.charging=1",
            "  acies amend spqr charge.yaml troops.tribal-foot.close-attack=2 close-combat.modifiers.charging="
        })
final class AmendCommand extends Query {
    @Parameters(index = "0", paramLabel = "RULESET", description = "See 'acies list rulesets'.")
    private String ruleset = "";

    @Parameters(index = "1", paramLabel = "FILE", description = "Made if need be. One that exists keeps the rest.")
    private Path file = Path.of("");

    @Parameters(
            index = "2..*",
            arity = "1..*",
            paramLabel = "KEY=VALUE",
            description = "'acies rules RULESET WORD' finds the keys. No value puts a rule back as it was published.")
    private List<String> edits = List.of();

    record Amended(String file, List<Draft.Difference> changes) {}

    @Override
    Answer answer() {
        Amendment rules = Amendment.read(text(Library.standard().rulebook(ruleset)));
        for (String edit : edits) {
            rules = edited(rules, edit);
        }
        WholeFile.write(file, rules.text().getBytes(StandardCharsets.UTF_8));
        List<Draft.Difference> changes = Outline.differences(rules.changes());
        Grid grid = new Grid("l");
        grid.heading(changes.isEmpty() ? file + " now changes nothing." : file + " now makes these changes:");
        changes.forEach(change -> grid.add(Digest.change(change)));
        return new Answer(new Amended(file.toString(), changes), grid.toString());
    }

    private String text(Rulebook published) {
        if (!Files.exists(file)) {
            return "ruleset: " + published.id() + "\n";
        }
        Arguments.writable(file);
        // Its own faults, and being for another ruleset, are told with the file's name.
        published.with(Arguments.expect(Yaml.read(file), FileKind.HOUSE_RULES));
        return TextFile.read(file);
    }

    private static Amendment edited(Amendment rules, String edit) {
        String[] halves = edit.split("=", 2);
        if (halves.length < 2) {
            throw new BadInput("expected KEY=VALUE, not " + Words.quote(edit));
        }
        List<String> path = Stream.of(halves[0].split("\\.", -1)).map(Words::id).toList();
        try {
            return rules.with(path, halves[1].isBlank() ? null : Yaml.parse(halves[0], halves[1]));
        } catch (BadInput wrong) {
            throw wrong.at(new Place(halves[0], 0));
        }
    }
}
