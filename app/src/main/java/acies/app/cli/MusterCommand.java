package acies.app.cli;

import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.record.army.ArmyFile;
import acies.record.army.ArmyText;
import acies.record.library.Army;
import acies.record.library.Library;
import acies.record.library.Rulebook;
import acies.record.save.WholeFile;
import acies.record.validate.FileKind;
import acies.table.generate.ArmyList;
import acies.table.scenario.Roster;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Roll an army from a list, or read your own from YAML or CSV.",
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
            description = "An id from 'acies list armies', an army or an army list in YAML, or a CSV file.")
    private String name = "";

    @Option(
            names = "--size",
            paramLabel = "N",
            description = "How many draws to make from the list (default: the ruleset's standard army).")
    private @Nullable Long size;

    @Option(names = "--wild", description = "Draw by the dice alone, without the list's minimums and maximums.")
    private boolean wild;

    @Option(
            names = "--save",
            paramLabel = "FILE",
            description = "Save the army: as CSV if FILE ends in .csv, else YAML.")
    private @Nullable Path save;

    @Mixin
    private Seed seed = new Seed();

    @Override
    Answer answer() {
        Rulebook rulebook = rulebook(ruleset);
        Library library = Library.standard();
        Path file = Arguments.file(name, library.armies(ruleset));
        Node source = file == null
                ? library.army(ruleset, name)
                : Arguments.expect(ArmyFile.read(rulebook, file), FileKind.ARMY, FileKind.ARMY_LIST);
        boolean rolled = ArmyList.isList(source);
        Army army = rolled ? roll(rulebook, source) : read(rulebook, source);
        if (save != null) {
            Arguments.writable(save, file, rulesFile);
            ArmyText text = new ArmyText(rulebook, army);
            WholeFile.write(save, (ArmyFile.isSheet(save) ? text.csv() : text.yaml()).getBytes(StandardCharsets.UTF_8));
        }
        return new Muster(rulebook, army)
                .answer(rolled ? seed.value() : null, save == null ? "" : "Saved to " + save + ".");
    }

    private Army roll(Rulebook rulebook, Node list) {
        int draws = size == null ? rulebook.tabletop().army() : Arguments.within("--size", size, 1, Roster.MOST_PIECES);
        return ArmyFile.roll(rulebook, list, draws, wild, seed.value());
    }

    private Army read(Rulebook rulebook, Node source) {
        if (size != null || wild) {
            throw new BadInput("--size and --wild are for rolling from a list, and " + name + " is a fixed army");
        }
        return Army.read(rulebook, source);
    }
}
