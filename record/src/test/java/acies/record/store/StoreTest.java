package acies.record.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import acies.engine.data.BadInput;
import acies.record.journal.Journals;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoreTest {
    private static final Bookmark FIRST =
            Bookmark.first(new Bookmark.Origin("marathon", "salt", false, false), List.of());
    private static final Bookmark LATER =
            Bookmark.first(FIRST.origin(), List.of(new Bookmark.Chair("", "Μιλτιάδης", List.of("a"), List.of())));

    @TempDir
    Path folder;

    @Test
    void gamesComeBackAsTheyWereLeft() {
        Path odd = folder.resolve("my games? 100% #1");
        try (Store store = Store.open(odd)) {
            store.create("one", Journals.ofTurns(1), FIRST);
            store.append("one", Journals.ofTurns(5), 2, FIRST);
            store.append("one", Journals.ofTurns(3), 4, LATER);
            store.create("two", Journals.wonByB(), FIRST);
        }
        assertThat(odd.resolve("games.db")).exists();
        try (Store store = Store.open(odd)) {
            assertThat(store.load("one")).isEqualTo(new Store.Kept(Journals.ofTurns(3), LATER));
            assertThat(store.list()).extracting(Store.Summary::id).containsExactly("two", "one");
            assertThat(store.list())
                    .extracting(Store.Summary::verdict)
                    .containsExactly("Victory for Perses d'Été: the opposing general is lost.", null);
            assertThat(store.delete("one")).isTrue();
            assertThat(store.delete("one")).isFalse();
            assertThat(store.load("one")).isNull();
        }
    }

    @Test
    void aWriteThatFailsHalfWayLeavesTheGameAsItWas() throws SQLException {
        Store.open(folder).close();
        run("CREATE TRIGGER jam BEFORE INSERT ON entries WHEN new.number = 4 BEGIN SELECT RAISE(FAIL, 'jammed'); END");
        try (Store store = Store.open(folder)) {
            store.create("one", Journals.ofTurns(1), FIRST);
            assertThatThrownBy(() -> store.append("one", Journals.ofTurns(5), 2, LATER))
                    .isInstanceOf(StoreFailure.class)
                    .hasMessageContaining("jammed");
            assertThat(store.load("one")).isEqualTo(new Store.Kept(Journals.ofTurns(1), FIRST));
            store.append("one", Journals.ofTurns(2), 2, LATER);
            assertThat(store.load("one").journal().turn()).isEqualTo(2);
        }
    }

    @Test
    void aFullOrReadOnlyDatabaseIsNamedAndAnyFailureRollsBack() {
        try (Database database = Database.open(folder, "notes.db", List.of("CREATE TABLE notes (text);"))) {
            assertThatThrownBy(() -> database.transaction(() -> {
                        database.update("INSERT INTO notes VALUES ('half done')");
                        throw new BadInput("refused");
                    }))
                    .hasMessage("refused");
            Database.Work<Integer> large = () -> database.update("INSERT INTO notes VALUES (zeroblob(100000))");
            database.transaction(() -> database.query("PRAGMA max_page_count = 3", row -> 0));
            assertThatThrownBy(() -> database.transaction(large)).hasMessage("the disk is full");
            database.transaction(() -> database.update("PRAGMA query_only = 1"));
            assertThatThrownBy(() -> database.transaction(large)).hasMessage("notes.db cannot be written there");
            assertThat(database.transaction(() -> database.query("SELECT * FROM notes", row -> 0)))
                    .isEmpty();
        }
    }

    @Test
    void aFolderInUseIsRefusedAndUnharmed() {
        Store.open(folder).close();
        try (Store first = Store.open(folder)) {
            refuses(folder, "a running Acies");
            first.create("one", Journals.ofTurns(1), FIRST);
            assertThat(first.list()).hasSize(1);
        }
    }

    @Test
    void aNewerDatabaseIsRefusedByName() throws SQLException {
        run("PRAGMA user_version = 9");
        refuses(folder, "version 9, from a newer Acies");
    }

    @Test
    void whatIsNotADatabaseIsLeftAlone() throws IOException {
        Path file = Files.writeString(folder.resolve("games.db"), "a shopping list ".repeat(100));
        refuses(folder, "is not a database");
        refuses(file, "a file of that name is in the way");
        assertThat(file).hasContent("a shopping list ".repeat(100));
    }

    private static void refuses(Path data, String cause) {
        assertThatThrownBy(() -> Store.open(data))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll(data.toString(), cause);
    }

    private void run(String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("games.db"));
                Statement statement = connection.createStatement()) {
            statement.executeUpdate(sql);
        }
    }
}
