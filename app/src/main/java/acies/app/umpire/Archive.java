package acies.app.umpire;

import acies.app.umpire.wire.SavedMatch;
import acies.engine.state.Side;
import acies.record.save.Json;
import acies.record.store.Database;
import acies.table.umpire.Ruler;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Umpired games on disk. A game is its charter and the account of each entry. */
final class Archive implements AutoCloseable {
    static final String UMPIRE = "umpire";

    private static final List<String> SCHEMA = List.of("""
            CREATE TABLE games (id TEXT PRIMARY KEY, title TEXT NOT NULL, ruleset TEXT NOT NULL, charter BLOB NOT NULL,
                ruler BLOB NOT NULL, number INTEGER NOT NULL, standing TEXT NOT NULL, updated TEXT NOT NULL);
            CREATE TABLE seats (token TEXT PRIMARY KEY, game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
                seat TEXT NOT NULL);
            CREATE TABLE entries (game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, place INTEGER NOT NULL,
                account BLOB NOT NULL, PRIMARY KEY (game, place));
            CREATE TABLE taps (game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, tap TEXT NOT NULL,
                PRIMARY KEY (game, tap));
            """);

    /** Whose a link is: the umpire's, or a side's. */
    record Seat(String token, String game, String name) {
        boolean isUmpire() {
            return name.equals(UMPIRE);
        }

        boolean speaksFor(Side side) {
            return isUmpire() || name.equals(side.id());
        }
    }

    record Kept(Charter charter, Ruler ruler, int number, List<Account> accounts, List<Seat> seats) {}

    private final Database database;

    Archive(Path data) {
        this.database = Database.open(data, "umpire.db", SCHEMA);
    }

    void create(String id, String title, String standing, Kept game) {
        database.transaction(() -> {
            database.update(
                    "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                    id,
                    title,
                    game.charter().ruleset(),
                    Json.write(game.charter()),
                    Json.write(game.ruler()),
                    game.number(),
                    standing,
                    Instant.now().toString());
            for (Seat seat : game.seats()) {
                database.update("INSERT INTO seats VALUES (?, ?, ?)", seat.token(), id, seat.name());
            }
            return write(id, 0, game.accounts().get(0));
        });
    }

    private int write(String id, int place, Account account) throws SQLException {
        return database.update("INSERT OR REPLACE INTO entries VALUES (?, ?, ?)", id, place, Json.write(account));
    }

    /** Keeps one change, with the accounts that it altered by their places. The tap is null for a change that is harmless to repeat. */
    void keep(
            String id, int number, String standing, Ruler ruler, Map<Integer, Account> altered, @Nullable String tap) {
        database.transaction(() -> {
            if (tap != null) {
                database.update("INSERT INTO taps VALUES (?, ?)", id, tap);
            }
            for (Map.Entry<Integer, Account> each : altered.entrySet()) {
                write(id, each.getKey(), each.getValue());
            }
            return database.update(
                    "UPDATE games SET number = ?, standing = ?, ruler = ?, updated = ? WHERE id = ?",
                    number,
                    standing,
                    Json.write(ruler),
                    Instant.now().toString(),
                    id);
        });
    }

    boolean hasTap(String id, String tap) {
        return !database.transaction(
                        () -> database.query("SELECT 1 FROM taps WHERE game = ? AND tap = ?", row -> 1, id, tap))
                .isEmpty();
    }

    @Nullable
    Seat seat(String token) {
        return database.transaction(() -> seats("token", token)).stream()
                .findFirst()
                .orElse(null);
    }

    private List<Seat> seats(String column, String value) throws SQLException {
        return database.query(
                "SELECT token, game, seat FROM seats WHERE " + column + " = ? ORDER BY rowid",
                row -> new Seat(row.getString(1), row.getString(2), row.getString(3)),
                value);
    }

    @Nullable
    Kept load(String id) {
        return database
                .transaction(() -> {
                    List<Account> accounts = database.query(
                            "SELECT account FROM entries WHERE game = ? ORDER BY place",
                            row -> Json.read(row.getBytes(1), Account.class),
                            id);
                    List<Seat> seats = seats("game", id);
                    return database.query(
                            "SELECT charter, ruler, number FROM games WHERE id = ?",
                            row -> new Kept(
                                    Json.read(row.getBytes(1), Charter.class),
                                    Json.read(row.getBytes(2), Ruler.class),
                                    row.getInt(3),
                                    accounts,
                                    seats),
                            id);
                })
                .stream()
                .findFirst()
                .orElse(null);
    }

    List<SavedMatch> list() {
        return database.transaction(() -> database.query(
                "SELECT token, title, ruleset, standing, updated FROM games JOIN seats ON game = id WHERE seat = ? ORDER BY updated DESC",
                row -> new SavedMatch(
                        row.getString(1), row.getString(2), row.getString(3), row.getString(4), row.getString(5)),
                UMPIRE));
    }

    void delete(String id) {
        database.transaction(() -> database.update("DELETE FROM games WHERE id = ?", id));
    }

    @Override
    public void close() {
        database.close();
    }
}
