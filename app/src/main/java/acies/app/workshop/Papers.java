package acies.app.workshop;

import acies.app.workshop.wire.Paper;
import acies.engine.data.Node;
import acies.record.store.Database;
import acies.record.validate.FileKind;
import io.javalin.http.ConflictResponse;
import io.javalin.http.NotFoundResponse;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.UUID;

/** The user's armies, scenarios and collections, each kept as the YAML of its file. */
final class Papers implements AutoCloseable {
    private static final List<String> SCHEMA = List.of("""
            CREATE TABLE paper (
                id TEXT PRIMARY KEY,
                kind TEXT NOT NULL,
                ruleset TEXT NOT NULL,
                name TEXT NOT NULL,
                version INTEGER NOT NULL,
                yaml TEXT NOT NULL);
            """);

    private final Database database;

    Papers(Path data) {
        this.database = Database.open(data, "workshop.db", SCHEMA);
    }

    List<Paper> list() {
        return database.transaction(() -> database.query(
                "SELECT id, kind, ruleset, name, version FROM paper ORDER BY name COLLATE NOCASE",
                row -> paper(row, "", "")));
    }

    Paper open(String id) {
        return database
                .transaction(() -> database.query(
                        "SELECT id, kind, ruleset, name, version, yaml FROM paper WHERE id = ?",
                        row -> paper(row, Docs.json(Docs.parse(row.getString(6))), row.getString(6)),
                        id))
                .stream()
                .findFirst()
                .orElseThrow(() -> new NotFoundResponse("The workshop has no such army, scenario or collection."));
    }

    private static Paper paper(ResultSet row, String doc, String yaml) throws SQLException {
        return new Paper(
                row.getString(1), row.getString(2), row.getString(3), row.getString(4), row.getInt(5), doc, yaml);
    }

    /** Refuses to write over a save that the sender has not seen. One that was deleted meanwhile is made again. */
    Paper save(Paper.Filing filing, FileKind kind, String ruleset, Node doc) {
        String id = Objects.requireNonNullElseGet(
                filing.id(), () -> UUID.randomUUID().toString());
        String name = doc.get("title", doc.get("name", "Untitled")).text();
        String yaml = Docs.yaml(doc);
        int changed = database.transaction(
                () -> database.update("""
                INSERT INTO paper VALUES (?, ?, ?, ?, ?, ?)
                ON CONFLICT DO UPDATE SET name = excluded.name, version = excluded.version, yaml = excluded.yaml
                WHERE version = excluded.version - 1 AND kind = excluded.kind AND ruleset = excluded.ruleset
                """, id, kind.id(), ruleset, name, filing.version() + 1, yaml));
        if (changed == 0) {
            throw new ConflictResponse(
                    "This has been saved from another window since you opened it. Save yours as a copy.");
        }
        return open(id);
    }

    void remove(String id) {
        database.transaction(() -> database.update("DELETE FROM paper WHERE id = ?", id));
    }

    @Override
    public void close() {
        database.close();
    }
}
