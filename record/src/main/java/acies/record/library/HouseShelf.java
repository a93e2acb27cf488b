package acies.record.library;

import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.data.Words;
import acies.record.file.TextFile;
import acies.record.file.Yaml;
import acies.record.save.WholeFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The house-rule files in a data folder. They are ordinary files, which a user may add to, edit or hand to a command. */
public final class HouseShelf {
    private static final String SUFFIX = ".yaml";
    private static final int LONGEST_NAME = 60;

    /**
     * @param name the file's, without its ending
     * @param ruleset empty if the file cannot be read so far
     */
    public record Entry(String name, String title, String ruleset) {}

    private final Path folder;

    public HouseShelf(Path data) {
        this.folder = data.resolve("house-rules");
    }

    /** A file that cannot be read is listed for every ruleset, so that it does not just vanish. */
    public List<Entry> list(String ruleset) {
        return files().entrySet().stream()
                .map(HouseShelf::entry)
                .filter(entry -> entry.ruleset().isEmpty() || entry.ruleset().equals(ruleset))
                .toList();
    }

    /** Null for no name, which means the rules as published. */
    public @Nullable Node find(@Nullable String name) {
        return name == null || name.isEmpty() ? null : open(name);
    }

    public Node open(String name) {
        return Yaml.parse(name + SUFFIX, text(name));
    }

    public String text(String name) {
        return TextFile.read(file(name));
    }

    /** Keeps a new file under a free name made from its title, and returns that name. */
    public synchronized String add(String title, String text) {
        String words = StringUtils.stripAccents(Words.id(title)).replaceAll("[^a-z0-9-]", "");
        String stem =
                StringUtils.defaultIfEmpty(StringUtils.strip(StringUtils.left(words, LONGEST_NAME), "-"), "rules");
        String name = stem;
        for (int copy = 2; Files.exists(folder.resolve(name + SUFFIX)); copy++) {
            name = stem + "-" + copy;
        }
        try {
            Files.createDirectories(folder);
        } catch (IOException failure) {
            throw refusal(failure);
        }
        WholeFile.write(folder.resolve(name + SUFFIX), text.getBytes(StandardCharsets.UTF_8));
        return name;
    }

    public void replace(String name, String text) {
        WholeFile.write(file(name), text.getBytes(StandardCharsets.UTF_8));
    }

    public void remove(String name) {
        try {
            Files.delete(file(name));
        } catch (IOException failure) {
            throw refusal(failure);
        }
    }

    /** A name is looked up and never made into a path, so it cannot lead out of the folder. */
    private Path file(String name) {
        Map<String, Path> files = files();
        Path file = files.get(name);
        if (file == null) {
            throw new BadInput(Words.unknown("house rules", name, files.keySet()));
        }
        return file;
    }

    private SortedMap<String, Path> files() {
        SortedMap<String, Path> files = new TreeMap<>();
        if (Files.isDirectory(folder)) {
            try (Stream<Path> all = Files.list(folder)) {
                all.forEach(file -> {
                    String name = file.getFileName().toString();
                    if (name.endsWith(SUFFIX) && !name.startsWith(".")) {
                        files.put(name.substring(0, name.length() - SUFFIX.length()), file);
                    }
                });
            } catch (IOException failure) {
                throw refusal(failure);
            }
        }
        return files;
    }

    private static Entry entry(Map.Entry<String, Path> file) {
        try {
            Node rules = Yaml.read(file.getValue());
            return new Entry(
                    file.getKey(),
                    rules.get("title", file.getKey()).text(),
                    Library.standard().rulebookOf(rules).id());
        } catch (BadInput unreadable) {
            return new Entry(file.getKey(), file.getKey() + " (has a fault)", "");
        }
    }

    private BadInput refusal(IOException failure) {
        return new BadInput(new Place(folder.toString(), 0), WholeFile.reason(failure));
    }
}
