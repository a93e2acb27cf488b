package acies.record.save;

import acies.engine.data.BadInput;
import acies.engine.data.Place;
import acies.engine.play.Snapshot;
import acies.record.file.TextFile;
import acies.record.journal.Entry;
import acies.record.journal.Heading;
import acies.record.journal.Journal;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A journal in a file. The names of these records' components are the format: change one only with a new version. */
public final class SaveFile {
    public static final int VERSION = 1;
    private static final String FORMAT = "acies-save";
    private static final int LARGEST = 256 << 20;

    /** What every version begins with. */
    @JsonIgnoreProperties(ignoreUnknown = true)
    record Stamp(@Nullable String format, @Nullable Integer version) {}

    record Contents(String format, int version, Heading game, List<Entry> journal, Snapshot snapshot) {}

    private SaveFile() {}

    public static byte[] encode(Journal journal) {
        return Json.write(new Contents(FORMAT, VERSION, journal.heading(), journal.entries(), journal.snapshot()));
    }

    public static Journal decode(byte[] json) {
        Bulk.check(json);
        Stamp stamp = whole(() -> Json.read(json, Stamp.class));
        if (!FORMAT.equals(stamp.format())) {
            throw new BadInput("this is not a saved game");
        }
        if (stamp.version() != null && stamp.version() > VERSION) {
            throw new BadInput("this save has format version " + stamp.version()
                    + ", from a newer Acies; this one reads up to version " + VERSION);
        }
        return whole(() -> journal(Json.read(json, Contents.class)));
    }

    private static Journal journal(Contents contents) {
        if (contents.version() < 1) {
            throw new BadInput("there is no format version " + contents.version());
        }
        Journal journal = new Journal(contents.game(), contents.journal());
        if (!journal.snapshot().equals(contents.snapshot())) {
            throw new BadInput("its journal does not lead to its snapshot");
        }
        if (journal.verdict() == null && contents.snapshot().agenda().isEmpty()) {
            throw new BadInput(
                    "the battle stops in turn " + journal.turn() + " with no verdict and nothing left to do");
        }
        return journal;
    }

    private static <T> T whole(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (BadInput problem) {
            throw new BadInput("this is a damaged save, or not a save: " + problem.getMessage());
        }
    }

    public static Journal read(Path file) {
        try {
            return decode(TextFile.bytes(file, LARGEST));
        } catch (BadInput problem) {
            throw problem.at(new Place(file.toString(), 0));
        }
    }

    /** The file is replaced whole or not at all. */
    public static void write(Path file, Journal journal) {
        WholeFile.write(file, encode(journal));
    }
}
