package acies.app;

import static org.assertj.core.api.Assertions.assertThat;

import acies.app.print.paper.Paper;
import acies.app.print.report.BattleReport;
import acies.bots.BotKind;
import acies.bots.Seat;
import acies.engine.state.Side;
import acies.record.journal.Game;
import acies.record.journal.Heading;
import acies.record.journal.Journal;
import acies.record.library.Library;
import acies.record.library.Staging;
import acies.record.save.SaveFile;
import acies.record.store.Bookmark;
import acies.record.store.Store;
import acies.table.game.Ruleset;
import acies.table.game.Setup;
import acies.table.game.TableBattle;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A half-played game of each ruleset is kept for every version of the save format, as files and in a database. With a
 * new version, add its own by running this with {@code -Dgames.keep=true}.
 */
class OldGamesTest {
    private static final Library LIBRARY = Library.standard();
    private static final Path KEPT = Path.of("src/test/resources/old-games");
    private static final String DATABASE = "games.db";

    static IntStream versions() {
        return IntStream.rangeClosed(1, SaveFile.VERSION);
    }

    @ParameterizedTest
    @MethodSource("versions")
    void theyAreReportedResumedAndFinished(int version, @TempDir Path data) throws IOException {
        Path kept = KEPT.resolve("version-" + version);
        Files.write(data.resolve(DATABASE), unpack(kept.resolve(DATABASE + ".gz")));
        try (Store store = Store.open(data)) {
            assertThat(store.list()).isNotEmpty();
            for (Store.Summary each : store.list()) {
                Journal saved = SaveFile.decode(unpack(kept.resolve(each.id() + ".json.gz")));
                assertThat(store.load(each.id()).journal().signature()).isEqualTo(saved.signature());
                assertThat(new BattleReport(LIBRARY, saved).html(Paper.A4)).contains("not over", "Turn 2");
                Game game = play(Game.resume(LIBRARY, saved), Integer.MAX_VALUE);
                assertThat(game.journal().verdict()).as(each.id()).isNotNull();
                assertThat(game.journal().entries()).startsWith(saved.entries().get(0));
            }
        }
    }

    private static Game play(Game game, int untilTurn) {
        TableBattle<?> battle = game.battle();
        Setup setup = game.staging().setup();
        Seat a = new Seat(setup, Side.A, BotKind.DRILL, 1);
        Seat b = new Seat(setup, Side.B, BotKind.DRILL, 1);
        while (!battle.isOver() && battle.turn() < untilTurn) {
            game.give(battle.decision().side().of(a, b).choose(battle));
        }
        return game;
    }

    private static byte[] unpack(Path file) throws IOException {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
            return in.readAllBytes();
        }
    }

    @BeforeAll
    static void keepThisVersion(@TempDir Path data) throws IOException {
        if (!Boolean.getBoolean("games.keep")) {
            return;
        }
        Path kept = Files.createDirectories(KEPT.resolve("version-" + SaveFile.VERSION));
        try (Store store = Store.open(data)) {
            for (Ruleset ruleset : LIBRARY.rulesets()) {
                Staging staging = LIBRARY.open(LIBRARY.scenario(ruleset.id() + "-mirror"), null)
                        .stage(1);
                Journal journal =
                        play(Game.start(staging, 1, Heading.HUMAN, "drill"), 3).journal();
                store.create(
                        ruleset.id(), journal, Bookmark.first(new Bookmark.Origin("", "", true, false), List.of()));
                pack(kept.resolve(ruleset.id() + ".json.gz"), SaveFile.encode(journal));
            }
        }
        pack(kept.resolve(DATABASE + ".gz"), Files.readAllBytes(data.resolve(DATABASE)));
    }

    private static void pack(Path file, byte[] bytes) throws IOException {
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write(bytes);
        }
    }
}
