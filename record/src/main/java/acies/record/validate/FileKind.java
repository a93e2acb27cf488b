package acies.record.validate;

import acies.engine.data.Node;
import acies.engine.data.Words;
import acies.record.army.Meshwesh;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The files that Acies reads, and how to tell them apart. */
public enum FileKind {
    HOUSE_RULES("a file of house rules"),
    SCENARIO("a scenario"),
    ARMY("an army"),
    ARMY_LIST("an army list"),
    ARMY_SHEET("an army spreadsheet"),
    MESHWESH("a Meshwesh list"),
    COLLECTION("a collection"),
    STUDY("a study"),
    SAVE("a saved game");

    private static final int HEAD = 200;

    private final String text;

    FileKind(String text) {
        this.text = text;
    }

    public String id() {
        return Words.id(this);
    }

    /** Such as {@code an army list}. */
    public String text() {
        return text;
    }

    /** Several keys tell each kind, so that a file with one of them misspelt is still known for what it is. */
    public static FileKind of(Node file) {
        if (Meshwesh.isList(file)) {
            return MESHWESH;
        }
        if (hasAny(file, "compare", "vary", "tournament")) {
            return STUDY;
        }
        if (hasAny(file, "owned")) {
            return COLLECTION;
        }
        if (hasAny(file, "format", "journal")) {
            return SAVE;
        }
        if (hasAny(file, "sides", "summary", "briefing", "mirror", "region") || hasList(file, "terrain")) {
            return SCENARIO;
        }
        if (hasList(file, "troops") || hasAny(file, "largest-unit")) {
            return ARMY_LIST;
        }
        return hasList(file, "units") || hasList(file, "leaders") || hasAny(file, "name") ? ARMY : HOUSE_RULES;
    }

    private static boolean hasAny(Node file, String... keys) {
        return Stream.of(keys).anyMatch(file.entries()::containsKey);
    }

    private static boolean hasList(Node file, String key) {
        return file.get(key, "").isList();
    }

    /** A save may be too large, or too damaged, to be read as YAML. */
    static boolean startsAsSave(Path file) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(HEAD), StandardCharsets.UTF_8).contains("\"acies-save\"");
        } catch (IOException unreadable) {
            // Reading it whole will say why.
            return false;
        }
    }
}
