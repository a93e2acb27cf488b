package acies.lab.study;

import acies.engine.data.BadInput;
import acies.engine.data.Place;
import acies.lab.Crew;
import acies.record.file.Yaml;
import acies.record.save.Json;
import acies.record.save.WholeFile;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A study's battles on disk: a line of JSON for the study, and one for each battle as it ends. A run that is cut off
 * anywhere goes on from its last whole line.
 */
public final class Ledger implements AutoCloseable {
    private static final String FORMAT = "acies-study";
    private static final int VERSION = 1;

    /** What every version begins with. */
    @JsonIgnoreProperties(ignoreUnknown = true)
    private record Stamp(String format, int version) {}

    private record Heading(String format, int version, String study) {}

    private final Path file;
    private final FileChannel channel;
    private final Findings findings;
    private @Nullable Trial last;

    private Ledger(Path file, FileChannel channel, Study study) {
        this.file = file;
        this.channel = channel;
        this.findings = new Findings(study);
    }

    /** Takes up the study where the file leaves off, or starts the file. */
    public static Ledger open(Path file, Study study) {
        try {
            FileChannel channel = FileChannel.open(
                    file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
            try {
                Ledger ledger = new Ledger(file, channel, study);
                ledger.takeUp();
                return ledger;
            } catch (IOException | RuntimeException failure) {
                channel.close();
                throw failure;
            }
        } catch (OverlappingFileLockException busy) {
            throw inUse(file);
        } catch (IOException failure) {
            throw unusable(file, failure);
        }
    }

    private void takeUp() throws IOException {
        // Windows lets nobody else read locked bytes, so the lock is on one that the file never reaches.
        if (channel.tryLock(Long.MAX_VALUE - 1, 1, false) == null) {
            throw inUse(file);
        }
        Study study = findings.study();
        if (channel.size() == 0) {
            write(new Heading(FORMAT, VERSION, study.text()));
            return;
        }
        // Closing any other handle on the file would give up the lock, so it is read through this one.
        BufferedReader lines =
                new BufferedReader(new InputStreamReader(Channels.newInputStream(channel), StandardCharsets.UTF_8));
        String first = String.valueOf(lines.readLine());
        if (!heading(file, first).study().equals(study.text())) {
            throw fault(file, "it holds the battles of another study; choose another file");
        }
        ByteBuffer ending = ByteBuffer.allocate(1);
        if (channel.read(ending, bytes(first).length) > 0 && ending.get(0) != '\n') {
            throw fault(file, "its line endings have been changed; copy it as it was written");
        }
        long whole = bytes(first).length
                + 1L
                + scan(lines, trial -> {
                    findings.add(trial);
                    last = trial;
                });
        if (last != null && !findings.isDone() && !study.fight(last.number()).equals(last)) {
            throw fault(file, "its battles were fought by another version of Acies; delete it to start again");
        }
        // The last line may be whole but for its line feed.
        channel.truncate(whole - 1).position(whole - 1).write(ByteBuffer.wrap(bytes("\n")));
    }

    /** Fights the battles that are left, until they are done or this thread is interrupted. */
    public void run(int threads, Runnable step) {
        if (!findings.isDone()) {
            Study study = findings.study();
            Crew.run(threads, findings.fought() + 1, study.battles() + 1, study::fight, trial -> {
                add(trial);
                step.run();
                return !findings.isDone();
            });
        }
    }

    public void add(Trial trial) {
        write(trial);
        findings.add(trial);
    }

    private void write(Record line) {
        byte[] json = Json.write(line);
        ByteBuffer buffer =
                ByteBuffer.allocate(json.length + 1).put(json).put((byte) '\n').flip();
        try {
            while (buffer.hasRemaining()) {
                channel.write(buffer);
            }
        } catch (IOException failure) {
            throw unusable(file, failure);
        }
    }

    public Findings findings() {
        return findings;
    }

    public static Study study(Path file) {
        try (BufferedReader lines = reader(file)) {
            return new Study(
                    Yaml.parse(file.toString(), heading(file, lines.readLine()).study()));
        } catch (IOException failure) {
            throw unusable(file, failure);
        }
    }

    /** Hands over each battle in the file, in order. */
    public static void read(Path file, Consumer<Trial> taker) {
        try (BufferedReader lines = reader(file)) {
            heading(file, lines.readLine());
            scan(lines, taker);
        } catch (IOException failure) {
            throw unusable(file, failure);
        }
    }

    /**
     * Some of the battles that fit, reading no further than it must.
     *
     * @param from the number of the first battle to look at
     * @param skip how many of those that fit to pass over
     */
    public static List<Trial> find(Path file, int from, Predicate<Trial> fits, int skip, int most) {
        try (BufferedReader lines = reader(file)) {
            return lines.lines()
                    .skip(from)
                    .map(line -> parse(line, Trial.class))
                    .takeWhile(Objects::nonNull)
                    .filter(fits)
                    .skip(skip)
                    .limit(most)
                    .toList();
        } catch (IOException failure) {
            throw unusable(file, failure);
        }
    }

    private static BufferedReader reader(Path file) throws IOException {
        return new BufferedReader(new InputStreamReader(Files.newInputStream(file), StandardCharsets.UTF_8));
    }

    /** Returns the bytes of the lines that were whole. What follows a broken one is simply fought again. */
    private static long scan(BufferedReader lines, Consumer<Trial> taker) throws IOException {
        long length = 0;
        int number = 1;
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            Trial trial = parse(line, Trial.class);
            if (trial == null || trial.number() != number++) {
                break;
            }
            taker.accept(trial);
            length += bytes(line).length + 1;
        }
        return length;
    }

    private static Heading heading(Path file, @Nullable String line) {
        Stamp stamp = line == null ? null : parse(line, Stamp.class);
        if (stamp != null && stamp.format().equals(FORMAT) && stamp.version() > VERSION) {
            throw fault(
                    file,
                    "this study has format version " + stamp.version()
                            + ", from a newer Acies; this one reads up to version " + VERSION);
        }
        Heading heading = line == null ? null : parse(line, Heading.class);
        if (heading == null || !heading.format().equals(FORMAT) || heading.version() != VERSION) {
            throw fault(file, "it is not a record of a study's battles");
        }
        return heading;
    }

    private static <T extends Record> @Nullable T parse(String line, Class<T> type) {
        try {
            return Json.read(bytes(line), type);
        } catch (BadInput broken) {
            return null;
        }
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private static BadInput inUse(Path file) {
        return fault(file, "another run of this study is writing to it");
    }

    private static RuntimeException unusable(Path file, IOException failure) {
        if (failure instanceof ClosedByInterruptException) {
            return new CancellationException();
        }
        return fault(file, "the study's battles cannot be kept there: " + WholeFile.reason(failure));
    }

    private static BadInput fault(Path file, String message) {
        return new BadInput(new Place(file.toString(), 0), message);
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
