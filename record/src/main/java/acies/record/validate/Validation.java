package acies.record.validate;

import acies.engine.data.BadInput;
import acies.engine.data.Fault;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.record.army.ArmyFile;
import acies.record.army.ArmySheet;
import acies.record.file.Sheet;
import acies.record.file.TextFile;
import acies.record.file.Yaml;
import acies.record.journal.Game;
import acies.record.journal.Journal;
import acies.record.library.Army;
import acies.record.library.Fixture;
import acies.record.library.Library;
import acies.record.library.Rulebook;
import acies.record.save.SaveFile;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a file just as the command that uses it would, and keeps the faults. */
public final class Validation {
    /** A scenario that rolls its armies or its ground is staged with so many seeds. */
    private static final int STAGINGS = 10;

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
        if (ArmyFile.isSheet(file)) {
            checkSheet();
            return;
        }
        Node source = FileKind.startsAsSave(file) ? null : Yaml.read(file);
        FileKind found = source == null ? FileKind.SAVE : FileKind.of(source);
        kind = found;
        if (source == null || found == FileKind.SAVE) {
            Journal journal = SaveFile.read(file);
            ruleset = journal.heading().ruleset();
            Game.resume(library, journal);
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
            case ARMY -> Army.read(rulebook.with(houseRules), source);
            case ARMY_LIST -> ArmyFile.list(rulebook.with(houseRules), source);
            default -> rulebook.with(houseRules).with(source);
        }
    }

    /** A sheet names no ruleset, so it is taken to be for the one that knows most of its columns, and then its values. */
    private void checkSheet() {
        kind = FileKind.ARMY_SHEET;
        String source = file.toString();
        String text = TextFile.read(file);
        List<Rulebook> candidates = houseRules == null
                ? library.rulesets().stream()
                        .map(each -> library.rulebook(each.id()))
                        .toList()
                : List.of(library.rulebookOf(houseRules).with(houseRules));
        List<String> columns =
                candidates.stream().flatMap(Validation::columns).distinct().toList();
        List<String> header = Sheet.parse(source, text, columns).header().ids();
        Rulebook likeliest = candidates.stream()
                .min(Comparator.comparingLong((Rulebook each) ->
                                -columns(each).filter(header::contains).count())
                        .thenComparingInt(each ->
                                faults(() -> ArmySheet.read(each, source, text)).size()))
                .orElseThrow();
        ruleset = likeliest.id();
        ArmySheet.read(likeliest, source, text);
    }

    private static Stream<String> columns(Rulebook rulebook) {
        return ArmySheet.columns(rulebook.rules()).stream();
    }
}
