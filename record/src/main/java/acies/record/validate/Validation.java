package acies.record.validate;

import acies.engine.data.BadInput;
import acies.engine.data.Fault;
import acies.engine.data.Faults;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.record.army.ArmyFile;
import acies.record.army.ArmySheet;
import acies.record.army.Intake;
import acies.record.army.Meshwesh;
import acies.record.army.Stock;
import acies.record.file.UserFile;
import acies.record.journal.Game;
import acies.record.journal.Journal;
import acies.record.library.Fixture;
import acies.record.library.Library;
import acies.record.library.Rulebook;
import acies.record.save.SaveFile;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a file just as the command that uses it would, and keeps the faults. */
public final class Validation {
    /** A scenario that rolls its armies or its ground is staged with so many seeds. */
    private static final int STAGINGS = 10;

    private static final Intake.Wishes USUAL = new Intake.Wishes(null, false, 0, null, null);

    /**
     * What a file turned out to be.
     *
     * @param kind null if the file could not be read far enough to tell
     * @param ruleset likewise
     */
    public record Report(@Nullable FileKind kind, @Nullable String ruleset, List<Fault> faults) {}

    private final Library library;
    private final Path file;
    private final @Nullable Node houseRules;
    private @Nullable FileKind kind;
    private @Nullable String ruleset;

    private Validation(Library library, Path file, @Nullable Node houseRules) {
        this.library = library;
        this.file = file;
        this.houseRules = houseRules;
    }

    /** The house rules, if any, are those that a scenario or an army is to be played under. */
    public static Report of(Library library, Path file, @Nullable Node houseRules) {
        Validation validation = new Validation(library, file, houseRules);
        List<Fault> faults = validation.faults(validation::check);
        return new Report(validation.kind, validation.ruleset, faults);
    }

    private List<Fault> faults(Runnable reading) {
        try {
            reading.run();
            return List.of();
        } catch (BadInput problem) {
            return problem.at(new Place(file.toString(), 0)).faults();
        }
    }

    private void check() {
        UserFile brought = FileKind.startsAsSave(file) ? null : UserFile.read(file);
        if (brought != null && brought.isSheet()) {
            checkSheets(brought);
            return;
        }
        Node source = brought == null ? null : brought.tree();
        FileKind found = source == null ? FileKind.SAVE : FileKind.of(source);
        kind = found;
        if (source == null || found == FileKind.SAVE) {
            Journal journal = SaveFile.read(file);
            ruleset = journal.heading().ruleset();
            Game.resume(library, journal);
            return;
        }
        if (found == FileKind.STUDY) {
            // Studies are read by the lab, which this module does not know.
            return;
        }
        if (found == FileKind.MESHWESH) {
            candidates().stream().filter(Meshwesh::suits).forEach(each -> Intake.of(each, source, USUAL));
            return;
        }
        Rulebook rulebook = library.rulebookOf(source);
        ruleset = rulebook.id();
        switch (found) {
            case SCENARIO -> {
                Fixture fixture = library.open(source, houseRules);
                for (int seed = 0; seed < STAGINGS; seed++) {
                    fixture.stage(seed);
                }
            }
            case ARMY -> Intake.of(rulebook.with(houseRules), source, USUAL);
            case COLLECTION -> Stock.read(rulebook.with(houseRules), source);
            case ARMY_LIST -> ArmyFile.list(rulebook.with(houseRules), source);
            default -> Examples.check(rulebook.with(houseRules).with(source), source);
        }
    }

    private List<Rulebook> candidates() {
        return houseRules == null
                ? library.rulesets().stream()
                        .map(each -> library.rulebook(each.id()))
                        .toList()
                : List.of(library.rulebookOf(houseRules).with(houseRules));
    }

    private void checkSheets(UserFile brought) {
        kind = FileKind.ARMY_SHEET;
        List<Rulebook> candidates = candidates();
        Faults faults = new Faults();
        brought.sheets(ArmySheet.columns(candidates)).values().forEach(sheet -> {
            Rulebook likeliest = ArmySheet.likeliest(candidates, sheet);
            ruleset = likeliest.id();
            faults.check(() -> ArmySheet.read(likeliest, sheet));
        });
        faults.raise();
    }
}
