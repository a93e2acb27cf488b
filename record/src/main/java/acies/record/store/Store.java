package acies.record.store;

import acies.engine.data.BadInput;
import acies.engine.play.Verdict;
import acies.record.journal.Entry;
import acies.record.journal.Heading;
import acies.record.journal.Journal;
import acies.record.journal.Narrator;
import acies.record.save.Json;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Games on disk. A method that returns has done all its work; one that throws {@link StoreFailure} has done none. */
public final class Store implements AutoCloseable {
    private static final String SCHEMA = """
            CREATE TABLE games (
                id TEXT PRIMARY KEY, title TEXT NOT NULL, ruleset TEXT NOT NULL, turn INTEGER NOT NULL,
                winner TEXT, verdict TEXT, updated INTEGER NOT NULL, bookmark BLOB NOT NULL, remote INTEGER NOT NULL);
            CREATE TABLE headings (game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE, json BLOB NOT NULL);
            CREATE TABLE entries (
                game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, number INTEGER NOT NULL, json BLOB NOT NULL,
                PRIMARY KEY (game, number));
            CREATE TABLE chat (
                game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, number INTEGER NOT NULL,
                side TEXT NOT NULL, name TEXT NOT NULL, text TEXT NOT NULL, sent INTEGER NOT NULL,
                PRIMARY KEY (game, number));
            """;

    public record Kept(Journal journal, Bookmark bookmark) {}

    /** A game in a list. The verdict is in words, and null while the battle goes on. */
    public record Summary(
            String id,
            String title,
            String ruleset,
            int turn,
            @Nullable String winner,
            @Nullable String verdict,
            Instant updated,
            boolean remote) {}

    /** A line of chat. A watcher's side is empty. */
    public record Remark(String side, String name, String text, Instant sent) {}

    private record Head(byte[] heading, byte[] bookmark) {}

    private record Rows(List<Head> heads, List<byte[]> entries) {}

    private final Database database;

    private Store(Database database) {
        this.database = database;
    }

    /** Makes the folder if need be. One that cannot be used, or is in use, is {@link BadInput}. */
    public static Store open(Path folder) {
        return new Store(Database.open(folder, "games.db", List.of(SCHEMA)));
    }

    public static Path usualFolder() {
        return Path.of(System.getProperty("user.home"), ".acies");
    }

    public void create(String id, Journal journal, Bookmark bookmark) {
        Heading heading = journal.heading();
        byte[] json = Json.write(heading);
        Database.Work<Integer> entries = change(id, journal, 0, bookmark);
        database.transaction(() -> {
            database.update(
                    "INSERT INTO games VALUES (?, ?, ?, 0, NULL, NULL, 0, '', ?)",
                    id,
                    heading.title(),
                    heading.ruleset(),
                    bookmark.origin().remote());
            database.update("INSERT INTO headings VALUES (?, ?)", id, json);
            return entries.run();
        });
    }

    /** Keeps the first {@code kept} stored entries, and appends the journal's later ones. */
    public void append(String id, Journal journal, int kept, Bookmark bookmark) {
        database.transaction(change(id, journal, kept, bookmark));
    }

    /** The JSON is made at once, so that other games do not wait for it. */
    private Database.Work<Integer> change(String id, Journal journal, int kept, Bookmark bookmark) {
        List<byte[]> added = journal.entries().subList(kept, journal.entries().size()).stream()
                .map(Json::write)
                .toList();
        byte[] mark = Json.write(bookmark);
        int turn = journal.turn();
        Verdict verdict = journal.verdict();
        String winner = verdict == null || verdict.winner() == null ? null : verdict.id();
        String text = verdict == null ? null : Narrator.verdict(verdict, journal.heading());
        return () -> {
            database.update("DELETE FROM entries WHERE game = ? AND number >= ?", id, kept);
            for (int i = 0; i < added.size(); i++) {
                database.update("INSERT INTO entries VALUES (?, ?, ?)", id, kept + i, added.get(i));
            }
            return database.update(
                    "UPDATE games SET turn = ?, winner = ?, verdict = ?, updated = ?, bookmark = ? WHERE id = ?",
                    turn,
                    winner,
                    text,
                    Instant.now().toEpochMilli(),
                    mark,
                    id);
        };
    }

    /** Null if there is no such game. A damaged one is {@link BadInput}. */
    public @Nullable Kept load(String id) {
        Rows rows = database.transaction(() -> rows(id));
        if (rows.heads().isEmpty()) {
            return null;
        }
        Head head = rows.heads().get(0);
        try {
            List<Entry> entries = rows.entries().stream()
                    .map(json -> Json.read(json, Entry.class))
                    .toList();
            return new Kept(
                    new Journal(Json.read(head.heading(), Heading.class), entries),
                    Json.read(head.bookmark(), Bookmark.class));
        } catch (BadInput problem) {
            throw new BadInput("The stored game is damaged: " + problem.getMessage());
        }
    }

    private Rows rows(String id) throws SQLException {
        return new Rows(
                database.query(
                        "SELECT json, bookmark FROM games JOIN headings ON game = id WHERE id = ?",
                        row -> new Head(row.getBytes(1), row.getBytes(2)),
                        id),
                database.query("SELECT json FROM entries WHERE game = ? ORDER BY number", row -> row.getBytes(1), id));
    }

    public void say(String id, int number, Remark remark) {
        database.transaction(() -> database.update(
                "INSERT INTO chat VALUES (?, ?, ?, ?, ?, ?)",
                id,
                number,
                remark.side(),
                remark.name(),
                remark.text(),
                remark.sent().toEpochMilli()));
    }

    /** From the line of this number on. */
    public List<Remark> chat(String id, int from) {
        return database.transaction(() -> database.query(
                "SELECT side, name, text, sent FROM chat WHERE game = ? AND number >= ? ORDER BY number",
                row -> new Remark(
                        row.getString(1), row.getString(2), row.getString(3), Instant.ofEpochMilli(row.getLong(4))),
                id,
                from));
    }

    /** The latest played first. */
    public List<Summary> list() {
        return database.transaction(() -> database.query(
                "SELECT id, title, ruleset, turn, winner, verdict, updated, remote FROM games ORDER BY updated DESC, rowid DESC",
                row -> new Summary(
                        row.getString(1),
                        row.getString(2),
                        row.getString(3),
                        row.getInt(4),
                        row.getString(5),
                        row.getString(6),
                        Instant.ofEpochMilli(row.getLong(7)),
                        row.getBoolean(8))));
    }

    /** Whether there was such a game. */
    public boolean delete(String id) {
        return database.transaction(() -> database.update("DELETE FROM games WHERE id = ?", id)) > 0;
    }

    @Override
    public void close() {
        database.close();
    }
}
