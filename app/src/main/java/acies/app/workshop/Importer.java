package acies.app.workshop;

import acies.app.workshop.wire.Upload;
import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.data.Words;
import acies.record.army.ArmyFile;
import acies.record.army.ArmySheet;
import acies.record.army.ArmyText;
import acies.record.army.Intake;
import acies.record.army.Meshwesh;
import acies.record.army.Stock;
import acies.record.file.Sheet;
import acies.record.file.UserFile;
import acies.record.library.Draft;
import acies.record.library.Fixture;
import acies.record.library.Rulebook;
import acies.record.validate.FileKind;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Opens a user's file as a document to edit. A wrong one is refused with all its faults, and nothing is saved here. */
record Importer(Bench bench) {
    Upload.Opened open(Upload upload) {
        UserFile file = new UserFile(upload.name(), bytes(upload));
        String ruleset = upload.ruleset();
        List<Rulebook> candidates = ruleset != null
                ? List.of(bench.rulebook(ruleset))
                : bench.library().rulesets().stream()
                        .map(each -> bench.rulebook(each.id()))
                        .toList();
        if (file.isSheet()) {
            return sheet(upload, file, candidates);
        }
        Node tree = ArmyFile.read(candidates.get(0), file, "");
        FileKind kind = FileKind.of(tree);
        if (kind == FileKind.MESHWESH && ruleset == null) {
            return asking(List.of(), candidates.stream().filter(Meshwesh::suits).toList());
        }
        if (kind == FileKind.ARMY || kind == FileKind.ARMY_LIST || kind == FileKind.MESHWESH) {
            boolean named = tree.has("ruleset");
            return named || ruleset != null
                    ? army(named ? bench.rulebook(tree) : candidates.get(0), tree, upload.year())
                    : asking(List.of(), candidates);
        }
        return switch (kind) {
            case SCENARIO -> scenario(tree);
            case COLLECTION -> collection(tree);
            default ->
                throw tree.fault("this seems to be " + kind.text()
                        + ", and the workshop opens armies, scenarios and collections");
        };
    }

    private static byte[] bytes(Upload upload) {
        try {
            return Base64.getDecoder().decode(upload.base64());
        } catch (IllegalArgumentException malformed) {
            throw new BadInput("base64: this is not base64");
        }
    }

    private static Upload.Opened asking(List<String> worksheets, List<Rulebook> rulesets) {
        return new Upload.Opened(
                FileKind.ARMY.id(),
                "",
                null,
                worksheets,
                rulesets.stream().map(Rulebook::id).toList(),
                null,
                List.of(),
                List.of());
    }

    private static Upload.Opened sheet(Upload upload, UserFile file, List<Rulebook> candidates) {
        List<String> columns = ArmySheet.columns(candidates);
        List<String> worksheets = List.copyOf(file.sheets(columns).keySet());
        if (worksheets.size() > 1 && upload.worksheet() == null) {
            return asking(worksheets, List.of());
        }
        Sheet sheet = file.sheet(columns, Objects.requireNonNullElse(upload.worksheet(), ""));
        Rulebook rulebook = ArmySheet.likeliest(candidates, sheet);
        Node army = ArmySheet.read(rulebook, sheet).source();
        String stem = Objects.requireNonNullElse(upload.worksheet(), file.name().replaceFirst("\\.\\w+$", ""));
        return army(rulebook, army.with("name", army.get("name", stem)), null);
    }

    private static Upload.Opened army(Rulebook rulebook, Node source, @Nullable Integer year) {
        long seed = ThreadLocalRandom.current().nextLong();
        Intake intake = Intake.of(rulebook, source, new Intake.Wishes(null, false, seed, year, null));
        String doc = Docs.json(new ArmyText(rulebook, intake.army()).tree());
        Meshwesh.Conversion conversion = intake.conversion();
        if (conversion == null) {
            return opened(FileKind.ARMY, rulebook, doc, List.of());
        }
        return new Upload.Opened(
                FileKind.ARMY.id(),
                rulebook.id(),
                doc,
                List.of(),
                List.of(),
                conversion.year(),
                conversion.options().stream()
                        .map(option -> new Upload.Imported(
                                option.description(),
                                Words.id(option.status()),
                                option.types(),
                                intake.taken(option),
                                option.reason()))
                        .toList(),
                conversion.notes());
    }

    private static Upload.Opened opened(FileKind kind, Rulebook rulebook, String doc, List<String> notes) {
        return new Upload.Opened(kind.id(), rulebook.id(), doc, List.of(), List.of(), null, List.of(), notes);
    }

    private Upload.Opened collection(Node source) {
        Rulebook rulebook = bench.rulebook(source);
        List<Node> owned = Stock.read(rulebook, source).owned();
        Node plain = Docs.plainly(rulebook.rules(), source).with("owned", owned);
        return opened(FileKind.COLLECTION, rulebook, Docs.json(plain), List.of());
    }

    /** Misplaced troops are let through, to be seen on the map. What the file rolls or mirrors is written out. */
    Upload.Opened scenario(Node source) {
        Rulebook rulebook = bench.local(source);
        List<String> notes = new ArrayList<>();
        Node written = source;
        if (Fixture.isRolled(source)) {
            written = bench.open(source)
                    .stage(ThreadLocalRandom.current().nextLong())
                    .source();
            notes.add("The armies or the ground that this scenario rolls have been rolled once and written out.");
        }
        Draft draft = Draft.of(rulebook, written);
        if (!draft.sound()) {
            throw new BadInput(draft.faults());
        }
        Node plain = Docs.plainly(rulebook.rules(), written);
        if (written.get("mirror", false).flag()) {
            plain = new Mirror(rulebook.tabletop(), plain).unfolded();
            notes.add("The mirrored side and terrain have been written out.");
        }
        return opened(FileKind.SCENARIO, rulebook, Docs.json(plain.without(List.of("mirror"))), notes);
    }
}
