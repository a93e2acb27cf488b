package acies.record.army;

import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.dice.SeededDice;
import acies.engine.dice.Seeds;
import acies.record.file.TextFile;
import acies.record.file.Yaml;
import acies.record.library.Army;
import acies.record.library.Rulebook;
import acies.table.generate.ArmyList;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** What an army's file may be: an army in YAML or CSV, or a list to roll one from. */
public final class ArmyFile {
    private static final Pattern SHEET = Pattern.compile("\\.(csv|tsv|txt)$", Pattern.CASE_INSENSITIVE);
    private static final Pattern WORKBOOK = Pattern.compile("\\.(xls[xmb]?|ods|numbers)$", Pattern.CASE_INSENSITIVE);

    private ArmyFile() {}

    /** Whether the file's name says that it holds rows and columns. */
    public static boolean isSheet(Path file) {
        if (WORKBOOK.matcher(file.toString()).find()) {
            throw new BadInput(new Place(file.toString(), 0), "Acies takes spreadsheets as CSV, and not as workbooks");
        }
        return SHEET.matcher(file.toString()).find();
    }

    /** An army or an army list, as YAML would hold it. */
    public static Node read(Rulebook rulebook, Path file) {
        return isSheet(file)
                ? ArmySheet.read(rulebook, file.toString(), TextFile.read(file)).source()
                : Yaml.read(file);
    }

    /** Checks every option of a list, so that a fault does not wait for the dice to find it. */
    public static ArmyList list(Rulebook rulebook, Node source) {
        ArmyList list = new ArmyList(source, rulebook.tabletop().army());
        Army.read(rulebook, list.everyOption());
        return list;
    }

    /** An army of so many draws from a list. A wild one ignores the list's minimums and maximums. */
    public static Army roll(Rulebook rulebook, Node list, int size, boolean wild, long seed) {
        return Army.read(rulebook, list(rulebook, list).roll(size, wild, new SeededDice(Seeds.setup(seed))));
    }
}
