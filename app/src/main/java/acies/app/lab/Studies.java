package acies.app.lab;

import acies.app.lab.wire.StudyEntry;
import acies.engine.data.BadInput;
import acies.engine.data.Place;
import acies.engine.data.Words;
import acies.lab.study.Ledger;
import acies.lab.study.Study;
import acies.record.save.WholeFile;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;

/** The server's studies, a file each. They run one at a time, and leave a core to the tables in play. */
final class Studies implements AutoCloseable {
    private static final int MOST_BATTLES = 1_000_000;
    private static final int THREADS = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);
    private static final String SUFFIX = ".jsonl";
    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss-SSSSSS");

    private final Path folder;
    private final Map<String, Inquiry> loaded = new ConcurrentHashMap<>();
    private final ExecutorService queue = Executors.newSingleThreadExecutor();

    Studies(Path data) {
        this.folder = data.resolve("studies");
    }

    synchronized StudyEntry start(Study study) {
        if (study.battles() > MOST_BATTLES) {
            throw new BadInput("The page fights at most a million battles in a study; 'acies sweep' fights more.");
        }
        try {
            Files.createDirectories(folder);
        } catch (IOException failure) {
            throw refusal(failure);
        }
        String id = LocalDateTime.now(ZoneOffset.UTC).format(STAMP);
        Path file = folder.resolve(id + SUFFIX);
        try (Ledger ledger = Ledger.open(file, study)) {
            loaded.put(id, new Inquiry(id, file, ledger.findings()));
        }
        return resume(id);
    }

    StudyEntry resume(String id) {
        Inquiry inquiry = get(id);
        inquiry.start(queue, THREADS);
        return inquiry.entry();
    }

    /** The newest first. One that cannot be read is listed too, so that it can be deleted. */
    List<StudyEntry> list() {
        return ids().stream()
                .map(id -> {
                    try {
                        return get(id).entry();
                    } catch (BadInput unreadable) {
                        return new StudyEntry(
                                id,
                                id,
                                "broken",
                                0,
                                0,
                                false,
                                0,
                                unreadable.faults().get(0).text());
                    }
                })
                .toList();
    }

    Inquiry get(String id) {
        Path file = file(id);
        return loaded.computeIfAbsent(id, unused -> Inquiry.load(id, file));
    }

    void delete(String id) {
        Path file = file(id);
        Inquiry inquiry = loaded.get(id);
        if (inquiry != null) {
            inquiry.stop();
        }
        try {
            Files.delete(file);
        } catch (IOException failure) {
            throw refusal(failure);
        }
        loaded.remove(id);
    }

    private Path file(String id) {
        if (!ids().contains(id)) {
            throw new NotFoundResponse("There is no study " + Words.quote(id) + ".");
        }
        return folder.resolve(id + SUFFIX);
    }

    private synchronized List<String> ids() {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(SUFFIX))
                    .map(name -> name.substring(0, name.length() - SUFFIX.length()))
                    .sorted(Comparator.reverseOrder())
                    .toList();
        } catch (IOException failure) {
            throw refusal(failure);
        }
    }

    private BadInput refusal(IOException failure) {
        return new BadInput(new Place(folder.toString(), 0), WholeFile.reason(failure));
    }

    @Override
    public void close() {
        queue.shutdownNow();
        loaded.values().forEach(Inquiry::stop);
    }
}
