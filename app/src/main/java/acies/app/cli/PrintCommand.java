package acies.app.cli;

import acies.app.print.paper.Paper;
import acies.app.print.paper.Phrases;
import acies.app.print.sheet.SheetKind;
import acies.app.print.sheet.Subject;
import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.data.Words;
import acies.record.army.ArmyFile;
import acies.record.file.Yaml;
import acies.record.library.Library;
import acies.record.library.Rulebook;
import acies.record.save.WholeFile;
import acies.record.validate.FileKind;
import acies.table.game.Ruleset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Print a quick reference, rosters, base labels and a briefing as PDF.",
        footer = {
            "  acies print hoplite --paper letter",
            "  acies print marathon",
            "  acies print spqr gallic --seed 7 --sheets roster,labels -o gauls.pdf"
        })
final class PrintCommand extends Query.UnderRules {
    @Parameters(
            index = "0",
            paramLabel = "SUBJECT",
            description = "A ruleset, a scenario, or a YAML file of a scenario, an army or house rules.")
    private String name = "";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "ARMY",
            description = "After a ruleset: an id from 'acies list armies', or an army's file or spreadsheet.")
    private @Nullable String army;

    @Option(
            names = "--sheets",
            split = ",",
            paramLabel = "NAME",
            description = "Any of briefing, roster, labels and reference (default: all that the subject has).")
    private List<String> sheets = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Default: the subject's name with .pdf, here.")
    private @Nullable Path output;

    @Mixin
    private PaperOption paper = new PaperOption();

    @Mixin
    private Seed seed = new Seed();

    private @Nullable Path input;

    /** The seed is null where nothing was rolled. */
    record Printed(
            String file, List<String> sheets, @Nullable Long seed) {}

    @Override
    Answer answer() {
        Paper size = paper.value();
        Subject subject = subject(Library.standard());
        List<SheetKind> kinds = SheetKind.chosen(sheets, subject);
        String stem = input == null ? Words.id(army == null ? name : army) : String.valueOf(input.getFileName());
        Path file = output == null ? Path.of(stem.replaceFirst("(\\.[^.]*)?$", ".pdf")) : output;
        if (!file.toString().matches("(?is).*\\.pdf")) {
            throw new BadInput("--output: the name must end in .pdf, not " + Words.quote(file.toString()));
        }
        Arguments.writable(file, input, rulesFile);
        WholeFile.write(file, SheetKind.pdf(subject, kinds, size));
        List<String> ids = kinds.stream().map(Words::id).toList();
        return new Answer(
                new Printed(file.toString(), ids, subject.seed()),
                "Wrote " + file + ": " + Phrases.all(ids) + "."
                        + (subject.seed() == null ? "" : "\nSeed: " + subject.seed()));
    }

    private Subject subject(Library library) {
        if (army != null) {
            Rulebook rulebook = rulebook(name);
            input = Arguments.file(army, library.armies(name));
            Node source = input == null
                    ? library.army(name, army)
                    : Arguments.expect(
                            ArmyFile.read(rulebook, input), FileKind.ARMY, FileKind.ARMY_LIST, FileKind.MESHWESH);
            return Subject.army(library, rulebook, source, seed.value());
        }
        List<String> rulesets = library.rulesets().stream().map(Ruleset::id).toList();
        if (rulesets.contains(Words.id(name))) {
            return Subject.ruleset(library, rulebook(name));
        }
        List<String> ids = new ArrayList<>(rulesets);
        rulesets.forEach(ruleset -> ids.addAll(library.scenarios(ruleset)));
        input = Arguments.file(name, ids);
        if (input == null && !ids.contains(Words.id(name))) {
            throw new BadInput(Words.unknown("ruleset or scenario", name, ids));
        }
        if (input != null && ArmyFile.isSheet(input)) {
            throw new BadInput("name the ruleset before a spreadsheet: acies print RULESET " + name);
        }
        return Subject.file(
                library, input == null ? library.scenario(name) : Yaml.read(input), houseRules(), seed.value());
    }
}
