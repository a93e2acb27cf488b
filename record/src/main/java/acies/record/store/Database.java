package acies.record.store;

import acies.engine.data.BadInput;
import acies.engine.data.Place;
import acies.record.save.WholeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;

/** A SQLite file in a data folder, held by one program at a time. A transaction is on disk when it returns. */
public final class Database implements AutoCloseable {
    public interface Work<T> {
        T run() throws SQLException;
    }

    public interface Reading<T> {
        T from(ResultSet row) throws SQLException;
    }

    private final Path file;
    private final Connection connection;

    private Database(Path file, Connection connection) {
        this.file = file;
        this.connection = connection;
    }

    /** Each step is a script that brings the schema to its next version, so steps are only ever added. */
    public static Database open(Path folder, String name, List<String> steps) {
        Path file = folder.toAbsolutePath().resolve(name);
        Place place = new Place(folder.toString(), 0);
        SQLiteConfig config = new SQLiteConfig();
        // SQLite keeps an exclusive lock until the program ends, however it ends.
        config.setLockingMode(SQLiteConfig.LockingMode.EXCLUSIVE);
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        config.enforceForeignKeys(true);
        config.setBusyTimeout(1000);
        try {
            Files.createDirectories(folder);
            Database database = new Database(file, config.createConnection("jdbc:sqlite:" + file.toUri()));
            try {
                database.prepare(place, steps);
            } catch (SQLException | BadInput failure) {
                database.close();
                throw failure;
            }
            return database;
        } catch (IOException failure) {
            throw new BadInput(place, "cannot be used as the data folder: " + WholeFile.reason(failure));
        } catch (SQLException failure) {
            throw new BadInput(place, reason(file, failure));
        }
    }

    private void prepare(Place place, List<String> steps) throws SQLException {
        int version = query("PRAGMA user_version", row -> row.getInt(1)).get(0);
        if (version > steps.size()) {
            throw new BadInput(
                    place,
                    "its " + file.getFileName() + " has version " + version
                            + ", from a newer Acies; this one reads up to version " + steps.size());
        }
        script("PRAGMA journal_mode = WAL");
        // Writing the version again takes the lock, and finds a read-only file before any game does.
        script("BEGIN EXCLUSIVE;" + String.join("", steps.subList(version, steps.size())) + "PRAGMA user_version = "
                + steps.size() + "; COMMIT");
    }

    private static String reason(Path file, SQLException failure) {
        return switch (SQLiteErrorCode.getErrorCode(failure.getErrorCode())) {
            case SQLITE_BUSY, SQLITE_LOCKED ->
                "another program, most likely a running Acies, is using this data folder";
            case SQLITE_FULL -> "the disk is full";
            case SQLITE_IOERR -> "the disk is full or failing";
            case SQLITE_READONLY, SQLITE_CANTOPEN, SQLITE_PERM -> file.getFileName() + " cannot be written there";
            case SQLITE_NOTADB, SQLITE_CORRUPT -> "its " + file.getFileName() + " is damaged, or is not a database";
            default -> String.valueOf(failure.getMessage());
        };
    }

    /** Does all of the work or none. */
    public synchronized <T> T transaction(Work<T> work) {
        try {
            script("BEGIN");
            T result = work.run();
            script("COMMIT");
            return result;
        } catch (SQLException failure) {
            throw rollBack(new StoreFailure(reason(file, failure), failure));
        } catch (RuntimeException failure) {
            throw rollBack(failure);
        }
    }

    private RuntimeException rollBack(RuntimeException cause) {
        try {
            script("ROLLBACK");
        } catch (SQLException already) {
            // SQLite rolls back by itself after some failures, a full disk among them.
            cause.addSuppressed(already);
        }
        return cause;
    }

    private void script(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.executeUpdate(sql);
        }
    }

    /** How many rows it changed. */
    public int update(String sql, @Nullable Object... values) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            return bind(statement, values).executeUpdate();
        }
    }

    public <T> List<T> query(String sql, Reading<T> reading, @Nullable Object... values) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql);
                ResultSet rows = bind(statement, values).executeQuery()) {
            List<T> all = new ArrayList<>();
            while (rows.next()) {
                all.add(reading.from(rows));
            }
            return all;
        }
    }

    private static PreparedStatement bind(PreparedStatement statement, @Nullable Object... values) throws SQLException {
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
        return statement;
    }

    @Override
    public synchronized void close() {
        try {
            connection.close();
        } catch (SQLException failure) {
            throw new StoreFailure(file + ": " + reason(file, failure), failure);
        }
    }
}
