package acies.record.army;

import acies.engine.data.Faults;
import acies.engine.data.Node;
import acies.engine.dice.SeededDice;
import acies.engine.dice.Seeds;
import acies.record.file.UserFile;
import acies.record.library.Army;
import acies.record.library.Rulebook;
import acies.table.generate.ArmyList;
import acies.table.scenario.Roster;
import java.nio.file.Path;
import java.util.List;

/** What an army's file may be: an army in YAML or a spreadsheet, or a list to roll one from. */
public final class ArmyFile {
    private ArmyFile() {}

    /** Whether the file's name says that it holds rows and columns. */
    public static boolean isSheet(Path file) {
        return UserFile.namesSheet(file.toString()) || UserFile.namesWorkbook(file.toString());
    }

    /** An army or an army list, as YAML would hold it. */
    public static Node read(Rulebook rulebook, Path file) {
        return read(rulebook, UserFile.read(file), "");
    }

    /** The worksheet is for a workbook with several armies, and is otherwise empty. */
    public static Node read(Rulebook rulebook, UserFile file, String worksheet) {
        if (file.isSheet()) {
            return ArmySheet.read(rulebook, file.sheet(ArmySheet.columns(rulebook.rules()), worksheet))
                    .source();
        }
        Node tree = file.tree();
        if (tree.isList() && tree.items().stream().anyMatch(Meshwesh::isList)) {
            if (tree.items().size() > 1) {
                throw tree.fault("this file holds " + tree.items().size()
                        + " Meshwesh lists; save the one that you want by itself");
            }
            return tree.items().get(0);
        }
        return tree;
    }

    /** Checks every option of a list, so that a fault does not wait for the dice to find it. */
    public static ArmyList list(Rulebook rulebook, Node source) {
        ArmyList list = new ArmyList(source, rulebook.tabletop().army());
        Node options = list.everyOption();
        Faults faults = new Faults();
        List<Node> units = options.get("units").items();
        // A long list may offer more than one army could hold.
        for (int from = 0; from < units.size(); from += Roster.MOST_PIECES) {
            List<Node> some = units.subList(from, Math.min(units.size(), from + Roster.MOST_PIECES));
            faults.check(() -> Army.listed(rulebook, options.with("units", some)));
        }
        faults.raise();
        return list;
    }

    /** An army of so many draws from a list. A wild one ignores the list's minimums and maximums. */
    public static Army roll(Rulebook rulebook, Node list, int size, boolean wild, long seed) {
        return Army.read(rulebook, list(rulebook, list).roll(size, wild, new SeededDice(Seeds.setup(seed))));
    }
}
