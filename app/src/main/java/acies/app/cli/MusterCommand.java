package acies.app.cli;

import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.record.army.ArmyFile;
import acies.record.army.ArmyText;
import acies.record.army.Intake;
import acies.record.army.Meshwesh;
import acies.record.army.Stock;
import acies.record.file.UserFile;
import acies.record.file.Yaml;
import acies.record.library.Army;
import acies.record.library.Library;
import acies.record.library.Rulebook;
import acies.record.save.WholeFile;
import acies.record.validate.FileKind;
import acies.table.generate.ArmyList;
import acies.table.scenario.Roster;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Roll an army from a list, or read your own from YAML, CSV, .xlsx or a Meshwesh list.",
        footer = {
            "  acies muster spqr gallic --size 30",
            "  acies muster hoplite spartan --seed 7 --save spartans.csv",
            "  acies muster hoplite spartans.csv --save spartans.yaml"
        })
final class MusterCommand extends Query.UnderRules {
    @Parameters(index = "0", paramLabel = "RULESET", description = "See 'acies list rulesets'.")
    private String ruleset = "";

    @Parameters(
            index = "1",
            paramLabel = "ARMY",
            description =
                    "An id from 'acies list armies', an army or an army list in YAML, a spreadsheet, or Meshwesh JSON.")
    private String name = "";

    @Option(
            names = "--size",
            paramLabel = "N",
            description = "How many draws to make from the list (default: its standard army).")
    private @Nullable Long size;

    @Option(names = "--wild", description = "Draw by the dice alone, without the list's minimums and maximums.")
    private boolean wild;

    @Option(
            names = "--save",
            paramLabel = "FILE",
            description = "Save the army: as CSV if FILE ends in .csv, else YAML.")
    private @Nullable Path save;

    @Option(
            names = "--collection",
            paramLabel = "FILE",
            description = "Roll only what this collection has the bases for.")
    private @Nullable Path collection;

    @Option(
            names = "--year",
            paramLabel = "N",
            description = "The year of a Meshwesh army, below 0 for BC (default: the one with most troop options).")
    private @Nullable Integer year;

    @Option(names = "--sheet", paramLabel = "NAME", description = "The worksheet, in a workbook with several armies.")
    private String sheet = "";

    @Mixin
    private Seed seed = new Seed();

    @Override
    Answer answer() {
        Rulebook rulebook = rulebook(ruleset);
        Library library = Library.standard();
        Path file = Arguments.file(name, library.armies(ruleset));
        Node source = file == null
                ? library.army(ruleset, name)
                : Arguments.expect(
                        ArmyFile.read(rulebook, UserFile.read(file), sheet),
                        FileKind.ARMY,
                        FileKind.ARMY_LIST,
                        FileKind.MESHWESH);
        boolean rolled = Meshwesh.isList(source) || ArmyList.isList(source);
        checkOptions(source, rolled);
        Intake intake = Intake.of(
                rulebook,
                source,
                new Intake.Wishes(
                        size == null ? null : Arguments.within("--size", size, 1, Roster.MOST_PIECES),
                        wild,
                        seed.value(),
                        year,
                        collection == null
                                ? null
                                : Stock.read(rulebook, Arguments.expect(Yaml.read(collection), FileKind.COLLECTION))));
        if (save != null) {
            write(save, file, rulebook, intake.army(), rolled);
        }
        return new Muster(rulebook, intake)
                .answer(rolled ? seed.value() : null, save == null ? "" : "Saved to " + save + ".");
    }

    private void checkOptions(Node source, boolean rolled) {
        if (!rolled && (size != null || wild || collection != null)) {
            throw new BadInput(
                    "--size, --wild and --collection are for rolling from a list, and " + name + " is a fixed army");
        }
        if (wild && collection != null) {
            throw new BadInput("give either --wild or --collection, not both");
        }
        if (year != null && !Meshwesh.isList(source)) {
            throw new BadInput("--year is for Meshwesh lists, and " + name + " is not one");
        }
    }

    /** A rolled army is saved without the list that it came from. */
    private void write(Path target, @Nullable Path input, Rulebook rulebook, Army army, boolean rolled) {
        if (UserFile.namesWorkbook(target.toString())) {
            throw new BadInput("--save: Acies writes spreadsheets as CSV, so end the name in .csv");
        }
        Arguments.writable(target, input, rulesFile, collection);
        ArmyText text = new ArmyText(rulebook, army);
        String written = UserFile.namesSheet(target.toString())
                ? text.csv()
                : Yaml.write(text.tree().without(rolled ? List.of("size", "list") : List.of()));
        WholeFile.write(target, written.getBytes(StandardCharsets.UTF_8));
    }
}
