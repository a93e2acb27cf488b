package acies.app.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import acies.app.wire.Catalog;
import acies.app.wire.Commit;
import acies.app.wire.Diorama;
import acies.app.wire.Forecast;
import acies.app.wire.LogEntry;
import acies.app.wire.NewGame;
import acies.app.wire.Numbered;
import acies.app.wire.Offer;
import acies.app.wire.Order;
import acies.app.wire.Piece;
import acies.app.wire.Point;
import acies.app.wire.Preview;
import acies.app.wire.Prompt;
import acies.app.wire.SavedGame;
import acies.app.wire.View;
import acies.record.file.Yaml;
import acies.record.journal.Audit;
import acies.record.journal.Happening;
import acies.record.journal.Journal;
import acies.record.library.Library;
import acies.record.store.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PlayTest {
    @TempDir
    Path data;

    private Client client;

    @BeforeEach
    void start() {
        client = new Client(data);
    }

    @AfterEach
    void stop() {
        client.close();
    }

    @ParameterizedTest
    @MethodSource("acies.app.server.Client#scenarios")
    void everyPreviewedOrderIsTakenAndTheBattleEnds(String scenario) {
        Random random = new Random(1);
        View view = client.start(scenario, "human", "rush");
        int orders = 0;
        while (view.prompt() != null) {
            assertThat(view.seat()).isEqualTo("a");
            Order order = random.nextInt(4) == 0 ? null : drag(view, random);
            orders += order == null ? 0 : 1;
            Commit commit = new Commit(view.number(), order == null ? Client.passing(view.prompt()) : order);
            view = client.post(
                    "games/" + view.id() + "/commit?since="
                            + (view.logStart() + view.log().size()),
                    commit,
                    View.class);
        }
        assertThat(orders).isPositive();
        assertThat(client.get("games", SavedGame[].class)[0].verdict())
                .isNotNull()
                .isEqualTo(view.verdict());
        assertThat(client.again(view).log())
                .hasSize(view.logStart() + view.log().size())
                .anyMatch(entry -> entry.roll() != null)
                .noneMatch(entry -> entry.text().contains("{"));
    }

    /** Any few groups, taken to any piece on the table or given any of their offers. */
    private Order drag(View view, Random random) {
        List<Prompt.Group> groups = view.prompt().groups();
        List<String> picked = groups.stream()
                .filter(group -> random.nextInt(groups.size()) < 2)
                .flatMap(group -> group.pieces().stream())
                .toList();
        if (picked.isEmpty()) {
            return null;
        }
        Piece goal = view.pieces().get(random.nextInt(view.pieces().size()));
        Preview preview =
                client.wish(view, picked, new Point(goal.x(), goal.y()), random.nextBoolean() ? goal.id() : null);
        assertThat(preview.order() == null).isEqualTo(preview.refusal() != null);
        for (Forecast forecast : preview.forecasts()) {
            assertThat(forecast.outcomes().stream()
                            .mapToDouble(Forecast.Outcome::p)
                            .sum())
                    .isCloseTo(1, within(1e-9));
        }
        List<Offer> offers = client.wish(view, picked, null, null).offers();
        return offers.isEmpty() || random.nextBoolean()
                ? preview.order()
                : offers.get(random.nextInt(offers.size())).order();
    }

    @Test
    void aWholeArmyIsDraggedAndUndoneAsOneStep() {
        View before = client.marching();
        List<String> army = before.prompt().groups().stream()
                .flatMap(group -> group.pieces().stream())
                .toList();
        Preview preview = client.push(before, army, 50);
        assertThat(preview.order().then()).hasSizeGreaterThan(2);
        assertThat(client.again(before)).isEqualTo(before);

        View moved = client.commit(before, preview.order());
        for (Piece ghost : preview.ghosts()) {
            assertThat(piece(moved, ghost.id()).y())
                    .isEqualTo(ghost.y())
                    .isCloseTo(piece(before, ghost.id()).y() - 50, within(0.1));
        }
        assertThat(moved.log().stream()
                        .skip(before.log().size())
                        .flatMap(entry -> entry.moves().stream())
                        .map(LogEntry.Move::piece))
                .containsAll(preview.ghosts().stream().map(Piece::id).toList());

        View undone = client.undo(moved);
        assertThat(undone.number()).isEqualTo(before.number() + 2);
        assertThat(undone).usingRecursiveComparison().ignoringFields("number").isEqualTo(before);
    }

    @Test
    void previewsAndUndoLeaveTheDiceAlone() {
        View plain = client.marching();
        View fiddled = client.marching();
        fiddled = client.undo(client.commit(
                fiddled,
                client.push(fiddled, fiddled.prompt().groups().get(0).pieces(), 40)
                        .order()));
        while (plain.prompt() != null) {
            if (!fiddled.prompt().groups().isEmpty()) {
                client.wish(fiddled, fiddled.prompt().groups().get(0).pieces(), null, "b2");
            }
            plain = client.pass(plain);
            fiddled = client.pass(fiddled);
        }
        assertThat(fiddled.log()).isEqualTo(plain.log());
    }

    @Test
    void undoStopsAtRollsAndAtTheOpponent() {
        View view = client.start("marathon", "human", "rush");
        int rolls = 0;
        while (view.prompt() != null) {
            View next = client.pass(view);
            if (next.log().stream().skip(view.log().size()).anyMatch(entry -> entry.roll() != null)) {
                rolls++;
                client.refuses(
                        "POST", "games/" + next.id() + "/undo", new Numbered(next.number()), 400, "nothing to undo");
                assertThat(next.canUndo()).isFalse();
            }
            view = next;
        }
        assertThat(rolls).isPositive();
    }

    @Test
    void aHintIsALegalOrderAndASearchingBotSaysWhatItIsTrying() {
        View view = client.passUntil(
                client.start("marathon", "human", "search-easy"),
                prompt -> prompt.groups().size() > 3);
        Preview hint = client.post("games/" + view.id() + "/hint", new Numbered(view.number()), Preview.class);
        assertThat(client.again(view)).isEqualTo(view);
        view = client.commit(view, hint.order());
        while (view.turn() < 3) {
            view = client.pass(view);
        }
        client.close();
        try (Store store = Store.open(data)) {
            Journal journal = store.load(view.id()).journal();
            assertThat(journal.events())
                    .filteredOn(event -> event.kind().equals(Happening.INTENT))
                    .isNotEmpty()
                    .allMatch(event -> event.side().equals("b"));
            assertThat(Audit.firstDifference(Library.standard(), journal)).isNull();
        }
    }

    @Test
    void onlyGroupsThatCanDoSomethingAreDraggable() {
        View charges = client.passUntil(
                client.start("marathon", "human", "rush"),
                prompt -> prompt.title().equals("Charges"));
        assertThat(charges.prompt().groups())
                .isNotEmpty()
                .allSatisfy(group -> assertThat(
                                client.wish(charges, group.pieces(), null, null).offers())
                        .isNotEmpty());

        View dressing = client.passUntil(
                client.start("lechaeum", "human", "hold"),
                prompt -> prompt.title().equals("Dress the line"));
        assertThat(dressing.prompt().groups())
                .anySatisfy(group -> assertThat(
                                client.push(dressing, group.pieces(), -10).order())
                        .isNotNull());
    }

    @Test
    void aRepeatedCommitIsRefused() {
        View view = client.marching();
        Order order = Client.passing(view.prompt());
        View next = client.commit(view, order);
        client.refuses("POST", "games/" + view.id() + "/commit", new Commit(view.number(), order), 409, "moved on");
        client.refuses("POST", "games/" + view.id() + "/concede", new Numbered(view.number()), 409, "moved on");
        assertThat(client.again(view)).isEqualTo(next);
    }

    @Test
    void ofClicksThatArriveTogetherOneIsTaken() {
        View view = client.marching();
        Commit commit = new Commit(view.number(), Client.passing(view.prompt()));
        List<CompletableFuture<Integer>> clicks = Stream.generate(() -> CompletableFuture.supplyAsync(
                        () -> client.send("POST", "games/" + view.id() + "/commit", commit)
                                .statusCode(),
                        task -> new Thread(task).start()))
                .limit(4)
                .toList();
        assertThat(clicks).map(CompletableFuture::join).containsExactlyInAnyOrder(200, 409, 409, 409);
    }

    @Test
    void aGameComesBackAfterARestartAndCanStillBeUndone() {
        View before = client.marching();
        View moved = client.commit(
                before,
                client.push(before, before.prompt().groups().get(0).pieces(), 40)
                        .order());
        client.close();
        client = new Client(data);
        assertThat(client.again(moved)).isEqualTo(moved);
        assertThat(client.undo(moved).pieces()).isEqualTo(before.pieces());
    }

    @Test
    void hotSeatShowsWhoeverMustDecideAndHeMayConcede() {
        View view = client.passUntil(
                client.start("marathon", "human", "human"),
                prompt -> prompt.side().equals("a"));
        view = client.passUntil(view, prompt -> prompt.side().equals("b"));
        assertThat(view.seat()).isEqualTo("b");
        assertThat(view.canUndo()).isFalse();

        View over = client.post("games/" + view.id() + "/concede", new Numbered(view.number()), View.class);
        assertThat(over.verdict().winner()).isEqualTo("a");
        assertThat(over.prompt()).isNull();
        client.refuses("POST", "games/" + view.id() + "/concede", new Numbered(over.number()), 400, "is over");
        assertThat(client.send("DELETE", "games/" + view.id(), "").statusCode()).isEqualTo(204);
        client.refuses("GET", "games/" + view.id(), "", 404, "no game");
    }

    @Test
    void allThatTheCatalogListsCanBeShownAndStarted() {
        Catalog catalog = client.get("catalog", Catalog.class);
        assertThat(catalog.scenarios()).isNotEmpty().allSatisfy(scenario -> {
            Diorama diorama = client.get("scenarios/" + scenario.id(), Diorama.class);
            assertThat(diorama.pieces()).isNotEmpty().allSatisfy(piece -> {
                assertThat(piece.x()).isBetween(0.0, diorama.table().width());
                assertThat(piece.y()).isBetween(0.0, diorama.table().depth());
            });
        });
    }

    @Test
    void aGameStartsFromAUsersScenarioAndHouseRules() throws IOException {
        Files.writeString(
                Files.createDirectories(data.resolve("house-rules")).resolve("club.yaml"),
                "{ruleset: hoplite, table: {unit: palms}}");
        String source = Yaml.write(Library.standard().scenario("marathon").with("title", "Μαραθών"));
        NewGame wanted = new NewGame(null, source, "club", "drill", "human", 1L, null);
        View view = client.post("games", wanted, View.class);
        assertThat(view.scenario().title()).isEqualTo("Μαραθών");
        assertThat(view.table().unit().name()).isEqualTo("palms");
        assertThat(view.prompt().side()).isEqualTo("b");
    }

    private static Piece piece(View view, String id) {
        return view.pieces().stream()
                .filter(piece -> piece.id().equals(id))
                .findFirst()
                .orElseThrow();
    }
}
