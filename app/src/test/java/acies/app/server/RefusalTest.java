package acies.app.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import acies.app.wire.Commit;
import acies.app.wire.NewGame;
import acies.app.wire.Order;
import acies.app.wire.Point;
import acies.app.wire.PreviewRequest;
import acies.app.wire.SavedGame;
import acies.app.wire.View;
import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.record.file.Yaml;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RefusalTest {
    @TempDir
    Path data;

    @Test
    void badRequestsNameTheirCauseAndChangeNothing() {
        try (Client client = new Client(data)) {
            View view = client.marching();
            String game = "games/" + view.id();
            Order move = client.push(view, view.prompt().groups().get(0).pieces(), 40)
                    .order();
            Order done = Client.passing(view.prompt());
            Map<Order, String> wrong = Map.of(
                    new Order("fly", List.of(), null, 0, List.of(), List.of()), "'fly'",
                    new Order("concede", List.of(), null, 0, List.of(), List.of()), "'concede'",
                    new Order(move.verb(), List.of("z9"), null, 0, move.legs(), List.of()), "no piece 'z9'",
                    new Order(move.verb(), List.of("b2"), null, 0, move.legs(), List.of()), "your own troops",
                    new Order(move.verb(), move.pieces(), null, 0, List.of(new Order.Leg("hop", 1, 0)), List.of()),
                            "'hop'",
                    new Order(
                                    move.verb(),
                                    move.pieces(),
                                    null,
                                    0,
                                    move.legs(),
                                    List.of(new Order("fly", List.of(), null, 0, List.of(), List.of()))),
                            "'fly'",
                    new Order(done.verb(), List.of(), null, 0, List.of(), List.of(done)), "chained");
            wrong.forEach((order, cause) ->
                    client.refuses("POST", game + "/commit", new Commit(view.number(), order), 400, cause));
            client.refuses("POST", game + "/commit", "{\"number\": 1}", 400, "'order' is missing");
            client.refuses("POST", game + "/undo", "{\"number\": \"x\"}", 400, "'number' has the wrong kind");
            client.refuses("POST", game + "/undo", "{\"number\"", 400, "cut short");
            client.refuses("POST", game + "/undo", " ".repeat((8 << 20) + 1), 413, "8 MB");
            client.refuses("POST", game + "/commit?since=-1", new Commit(view.number(), move), 400, "since");
            client.refuses(
                    "POST",
                    game + "/preview",
                    new PreviewRequest(view.number(), null, null),
                    400,
                    "an order or a wish");
            client.refuses(
                    "POST",
                    "games",
                    new NewGame("maraton", null, null, "human", "drill", null, null),
                    400,
                    "did you mean 'marathon'");
            client.refuses(
                    "POST",
                    "games",
                    new NewGame("marathon", null, null, "human", "dril", null, null),
                    400,
                    "did you mean 'drill'");
            client.refuses(
                    "POST",
                    "games",
                    new NewGame(data.resolve("games.db").toString(), null, null, "human", "drill", null, null),
                    400,
                    "unknown scenario");
            client.refuses(
                    "POST",
                    "games",
                    new NewGame(null, null, null, "human", "drill", null, null),
                    400,
                    "id or its source");
            client.refuses(
                    "POST",
                    "games",
                    new NewGame("marathon", null, null, "human", "search", null, "rush"),
                    400,
                    "did you mean 'rash'");
            client.refuses("POST", "saves", "[" + "{},".repeat(800_000), 413, "too many values");
            client.refuses("GET", "scenarios/troy", "", 404, "unknown scenario");
            client.refuses("GET", "nothing", "", 404, "not found");
            client.refuses("DELETE", "games/none", "", 404, "no game");

            assertThat(client.wish(view, List.of("b2"), null, null).refusal()).contains("your own troops");
            assertThat(client.wish(view, List.of(), null, null).refusal()).contains("Pick troops");
            assertThat(client.wish(view, move.pieces(), new Point(1e300, -1e300), null)
                            .order())
                    .isNotNull();
            assertThat(client.again(view)).isEqualTo(view);
            assertThat(client.get("games", SavedGame[].class)).hasSize(1);
            assertThat(client.commit(view, move).number()).isEqualTo(view.number() + 1);
        }
    }

    @Test
    void anOrderThatCannotBeStoredIsNotTaken() throws SQLException {
        View view;
        try (Client client = new Client(data)) {
            view = client.marching();
        }
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + data.resolve("games.db"));
                Statement statement = connection.createStatement()) {
            statement.executeUpdate(
                    "CREATE TRIGGER jam BEFORE UPDATE ON games BEGIN SELECT RAISE(FAIL, 'jammed'); END");
        }
        try (Client client = new Client(data)) {
            client.refuses(
                    "POST",
                    "games/" + view.id() + "/commit",
                    new Commit(view.number(), Client.passing(view.prompt())),
                    507,
                    "jammed");
            assertThat(client.again(view)).isEqualTo(view);
        }
    }

    @Test
    void aPortOrAFolderInUseIsNamed() {
        try (Server first = Server.start(Server.Settings.local(data))) {
            Path other = data.resolve("other");
            assertThatThrownBy(() -> Server.start(Server.Settings.local(data)))
                    .isInstanceOf(BadInput.class)
                    .hasMessageContaining("a running Acies");
            assertThatThrownBy(() -> Server.start(new Server.Settings(other, first.port(), false, false, null)))
                    .isInstanceOf(BadInput.class)
                    .hasMessageContaining("port " + first.port() + " is in use");
            try (Server second = Server.start(new Server.Settings(other, first.port(), true, false, null))) {
                assertThat(second.port()).isNotEqualTo(first.port());
            }
        }
    }

    @Test
    void houseRulesAreCheckedAtTheStartAndStayWithTheirGames() {
        Node wrong = Yaml.parse("house.yaml", "ruleset: hoplite\ntabel: {unit: palms}");
        assertThatThrownBy(() -> Server.start(new Server.Settings(data, 0, true, false, wrong)))
                .hasMessageContaining("house.yaml, line 2");
        View view;
        try (Client client = new Client(new Server.Settings(
                data, 0, true, false, Yaml.parse("house.yaml", "ruleset: hoplite\ntable: {unit: palms}")))) {
            view = client.start("marathon", "human", "drill");
        }
        try (Client client = new Client(data)) {
            assertThat(client.again(view).table().unit().name()).isEqualTo("palms");
            assertThat(client.start("marathon", "human", "drill").table().unit().name())
                    .isNotEqualTo("palms");
        }
    }
}
