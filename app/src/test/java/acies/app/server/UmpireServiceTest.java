package acies.app.server;

import static org.assertj.core.api.Assertions.assertThat;

import acies.app.umpire.wire.Draft;
import acies.app.umpire.wire.Filled;
import acies.app.umpire.wire.Logged;
import acies.app.umpire.wire.MatchView;
import acies.app.umpire.wire.Measure;
import acies.app.umpire.wire.Named;
import acies.app.umpire.wire.NewMatch;
import acies.app.umpire.wire.Offered;
import acies.app.umpire.wire.Remark;
import acies.app.umpire.wire.SavedMatch;
import acies.app.umpire.wire.Slip;
import acies.app.umpire.wire.Strike;
import acies.app.umpire.wire.Sum;
import acies.app.umpire.wire.Survivors;
import acies.app.umpire.wire.Tap;
import acies.record.library.Library;
import acies.table.game.Ruleset;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

class UmpireServiceTest {
    @TempDir
    Path data;

    private Client client;
    private List<String> seats;
    private MatchView view;
    private int taps;

    @BeforeEach
    void open() {
        client = new Client(data);
    }

    @AfterEach
    void close() {
        client.close();
    }

    private void start(String ruleset, String scenario) {
        start(new NewMatch(ruleset, scenario, null, null, null, null, null, null, null, 1L));
    }

    private void start(NewMatch wanted) {
        view = client.post("umpire/games", wanted, MatchView.class);
        seats = view.seats().stream().map(seat -> "umpire/seats/" + seat.id()).toList();
    }

    private static Draft draft(String action, String side, String... values) {
        return new Draft(
                null,
                action,
                side,
                "",
                Stream.of(values)
                        .map(pair -> new Filled(pair.split("=", 2)[0], pair.split("=", 2)[1]))
                        .toList(),
                null);
    }

    private Tap tap(Draft draft, String page) {
        return new Tap("tap " + taps++, view.number(), draft, page, null, null);
    }

    private void send(int seat, Tap tap) {
        view = client.post(seats.get(seat) + "/tap", tap, MatchView.class);
    }

    private void dice(String faces) {
        Draft open = view.waiting();
        send(
                0,
                tap(
                        new Draft(open.entry(), open.action(), open.side(), open.reopened(), List.of(), faces),
                        open.reopened()));
    }

    private void rollAll() {
        while (view.waiting() != null) {
            Draft open = view.waiting();
            send(0, new Tap("tap " + taps++, view.number(), open, open.reopened(), null, "all"));
        }
    }

    private void toTheBids() {
        start("spqr", "pharsalus");
        send(0, tap(draft("next", "a"), ""));
        send(0, tap(draft("next", "a"), ""));
        dice("3");
        dice("3");
    }

    private Tap bid(String side, int points) {
        return tap(draft("bid", side, "bid=" + points), "bid 1");
    }

    @Test
    void twoGamesThatDifferOnlyInABidShowEverySeatTheSame() {
        List<List<String>> shown = new ArrayList<>();
        for (int points : List.of(0, 4)) {
            toTheBids();
            send(1, bid("a", points));
            Draft reopened = new Draft(view.latest().index(), "bid", "a", "bid 1", List.of(), null);
            shown.add(List.of(
                    client.send("GET", seats.get(2), "").body(),
                    client.send("GET", seats.get(2) + "/log", "").body(),
                    client.send("POST", seats.get(2) + "/preview", draft("bid", "b", "bid=1", "answer bid 1=yes"))
                            .body(),
                    client.send("POST", seats.get(2) + "/preview", draft("next", "b"))
                            .body(),
                    client.send("POST", seats.get(0) + "/preview", reopened).body()));
        }
        assertThat(shown.get(0)).isEqualTo(shown.get(1));
        send(2, bid("b", 1));
        assertThat(view.latest().story())
                .extracting(Remark::text)
                .contains("Caesarians: the bid was 4 TP.", "The tempo is with Caesarians.");
    }

    @Test
    void aPlayerBidsOnlyForHisOwnSideAndLeavesCorrectionsToTheUmpire() {
        toTheBids();
        String player = seats.get(2);
        assertThat(client.get(player, MatchView.class).seats()).isEmpty();
        client.refuses("POST", player + "/tap", bid("a", 0), 403, "other side's seat");
        client.refuses("POST", player + "/tap", bid("b", 99), 400, "whole number from 0 to");
        client.refuses(
                "POST", player + "/tap", tap(draft("overrule", "b", "tempo-points=50"), ""), 403, "umpire's seat");
        send(1, bid("a", 2));
        client.refuses(
                "POST",
                player + "/strike",
                new Strike(view.number(), view.latest().index(), true),
                403,
                "umpire's seat");
        client.refuses(
                "POST",
                player + "/tap",
                tap(
                        new Draft(view.latest().index(), "bid", "a", "bid 1", List.of(new Filled("bid", "0")), null),
                        "bid 1"),
                403,
                "umpire's seat");
        client.refuses("GET", "umpire/seats/0123", "", 404, "No umpired game");
    }

    @Test
    void aTapSentTwiceCountsOnceAndAGameGoesOnAfterARestart() {
        start("simon-tanks", "ridge");
        dice("10,90");
        Tap next = tap(draft("next", "a"), "");
        Tap stale = tap(draft("next", "a"), "");
        send(0, next);
        MatchView once = view;
        client.refuses("POST", seats.get(1) + "/tap", stale, 409, "another phone");
        client.close();
        client = new Client(data);
        send(0, next);
        assertThat(view).isEqualTo(once);
        assertThat(view.phase().title()).isEqualTo("Fire");
        assertThat(client.get("umpire/games", SavedMatch[].class))
                .extracting(SavedMatch::standing)
                .containsExactly("Turn 1");
    }

    @Test
    void badInputIsRefusedWithItsCauseAndChangesNothing() {
        start("simon-tanks", "ridge");
        Draft open = view.waiting();
        for (String[] dice : new String[][] {
            {"10,101", "Die 2: A d100 shows 1 to 100."}, {"10", "Die 2 is missing."}, {"x,1", "Die 1"}
        }) {
            client.refuses(
                    "POST",
                    seats.get(0) + "/tap",
                    tap(new Draft(0, "begin", "a", open.reopened(), List.of(), dice[0]), open.reopened()),
                    400,
                    dice[1]);
        }
        client.refuses("POST", seats.get(0) + "/tap", tap(draft("next", "a"), ""), 400, "Finish that first");
        dice("10,90");
        client.refuses("POST", seats.get(0) + "/tap", tap(draft("fier", "a"), ""), 400, "did you mean 'fire'");
        client.refuses("POST", seats.get(0) + "/tap", tap(draft("fire", "a"), ""), 400, "Division firing is missing");
        client.refuses("POST", seats.get(0) + "/tap", tap(draft("fire", "c"), ""), 400, "unknown value 'c'");
        client.refuses("POST", seats.get(0) + "/strike", new Strike(view.number(), 9, true), 400, "no entry 9");
        client.refuses("POST", seats.get(0) + "/measure", new Measure(0, "cm"), 400, "a length must be");
        assertThat(client.get(seats.get(0), MatchView.class)).isEqualTo(view);
    }

    @Test
    void survivorsTooFewForAUnitAreMergedIntoAnArmyThatCanFightAgain() {
        start("simon-tanks", "ridge");
        dice("10,90");
        List<MatchView.Row> rows = view.armies().get(0).rows();
        for (int i = 0; i < 3; i++) {
            send(0, tap(draft("overrule", "a", "piece=" + rows.get(i).id(), "tanks-on-the-table=4"), ""));
        }
        Survivors left = client.get(seats.get(0) + "/survivors/a", Survivors.class);
        assertThat(left.notes())
                .containsExactly(
                        "2nd Lancers are merged into 1st Lancers.",
                        "3rd Lancers: the 4 left are too few to make a unit, and are left out.");
        NewMatch.Troops army = new NewMatch.Troops(null, null, left.yaml());
        MatchView next = client.post(
                "umpire/games",
                new NewMatch(
                        "simon-tanks",
                        null,
                        null,
                        army,
                        new NewMatch.Troops("line-corps", null, null),
                        null,
                        null,
                        null,
                        null,
                        1L),
                MatchView.class);
        assertThat(next.armies().get(0).rows()).hasSize(rows.size() - 2);
        assertThat(next.armies().get(0).rows().get(0).text()).contains("8 of 8 tanks");
    }

    @Test
    void everyRulesetsWholeArmiesSurviveToFightAgain() {
        for (Ruleset ruleset : Library.standard().rulesets()) {
            for (String scenario : Library.standard().scenarios(ruleset.id()).subList(0, 2)) {
                start(ruleset.id(), scenario);
                List<NewMatch.Troops> armies = Stream.of("a", "b")
                        .map(side -> new NewMatch.Troops(
                                null,
                                null,
                                client.get(seats.get(0) + "/survivors/" + side, Survivors.class)
                                        .yaml()))
                        .toList();
                MatchView next = client.post(
                        "umpire/games",
                        new NewMatch(
                                ruleset.id(), null, null, armies.get(0), armies.get(1), null, null, null, null, 1L),
                        MatchView.class);
                assertThat(next.armies().get(1).rows())
                        .extracting(MatchView.Row::name)
                        .as(scenario)
                        .isEqualTo(view.armies().get(1).rows().stream()
                                .map(MatchView.Row::name)
                                .toList());
            }
        }
    }

    @Test
    void theCalculatorHasAFormForEveryProcedureAndTakesOptionalParts() {
        for (Offered ruleset : client.get("umpire/rulesets", Offered[].class)) {
            for (Named procedure : ruleset.procedures()) {
                Slip slip = client.post(
                        "umpire/calculator",
                        new Sum(ruleset.id(), procedure.id(), null, List.of(), "", true),
                        Slip.class);
                boolean explained = !slip.refusal().isEmpty()
                        || slip.fields().stream()
                                .anyMatch(field -> !field.fault().isEmpty());
                assertThat(slip.story()).as(procedure.id()).hasSize(explained ? 0 : 1);
            }
        }
        List<Filled> keys = draft(
                        "",
                        "",
                        "a.type=tribal-foot",
                        "b.type=legionaries",
                        "with support=true",
                        "support.type=tribal-foot")
                .values();
        Slip slip = client.post("umpire/calculator", new Sum("spqr", "melee", null, keys, "1,1,5", false), Slip.class);
        assertThat(slip.story().get(0).roll().outcome()).isEqualTo("B must recoil, with 2 shaken levels");
        assertThat(slip.fields())
                .extracting(Slip.Field::key)
                .contains("with support2")
                .doesNotContain("support2.type");
    }

    /** A fight in which Caesar's first base beats an enemy, as the place of its entry. */
    private int fight() {
        toTheBids();
        send(0, bid("a", 4));
        send(0, bid("b", 1));
        while (!view.phase().title().equals("Close combat")) {
            send(0, tap(draft("next", "a"), ""));
        }
        Draft melee = draft("melee", "a", "a=" + base(0), "b=" + base(1));
        String page = client.post(seats.get(0) + "/preview", melee, Slip.class).page();
        send(0, tap(new Draft(null, "melee", "a", "", melee.values(), "5,3"), page));
        return view.latest().index();
    }

    private String base(int side) {
        return view.armies().get(side).rows().stream()
                .filter(row -> row.text().contains("egionaries"))
                .findFirst()
                .orElseThrow()
                .id();
    }

    /** To a stored game this is what a fix of the code is: the same entry and dice now come to something else. */
    private void reopenWithAttacksThatAlwaysFail() throws SQLException {
        client.close();
        try (Connection db = DriverManager.getConnection("jdbc:sqlite:" + data.resolve("umpire.db"));
                ResultSet row = db.createStatement().executeQuery("SELECT charter FROM games");
                PreparedStatement update = db.prepareStatement("UPDATE games SET charter = ?")) {
            JsonNode charter = JsonMapper.shared().readTree(row.getBytes(1));
            ((ObjectNode) charter.at("/rules/close-combat/modifiers"))
                    .set(
                            "fix",
                            JsonMapper.shared()
                                    .readTree("{\"value\": -9, \"text\": \"fixed\", \"when\": {\"attacking\": true}}"));
            update.setBytes(1, JsonMapper.shared().writeValueAsBytes(charter));
            update.executeUpdate();
        }
        client = new Client(data);
    }

    @Test
    void aRuleFixLeavesAStoredGameAsItWasUntilAnEntryIsCorrected() throws SQLException {
        int melee = fight();
        MatchView left = view;
        Logged[] log = client.get(seats.get(0) + "/log", Logged[].class);
        assertThat(left.sequel()).isNotEmpty();

        reopenWithAttacksThatAlwaysFail();

        assertThat(client.get(seats.get(0) + "/log", Logged[].class)).isEqualTo(log);
        view = client.get(seats.get(0), MatchView.class);
        assertThat(view).usingRecursiveComparison().ignoringFields("sequel").isEqualTo(left);
        assertThat(view.sequel()).as("a tick would play the fight again").isEmpty();
        send(0, tap(draft("dispute", "a"), ""));
        assertThat(client.get(seats.get(0) + "/log", Logged[].class)).endsWith(log);
        assertThat(view.armies()).isEqualTo(left.armies());

        String page = log[0].pages().get(0).id();
        send(0, tap(new Draft(melee, "melee", "a", page, List.of(), "5,3"), page));
        assertThat(view.armies()).isNotEqualTo(left.armies());
        MatchView corrected = view;
        client.close();
        client = new Client(data);
        assertThat(client.get(seats.get(0), MatchView.class)).isEqualTo(corrected);
    }

    @Test
    void oddsAndResultsGiveDistancesInThePlayersUnits() {
        start("hoplite", "marathon");
        rollAll();
        view = client.post(seats.get(0) + "/measure", new Measure(2, "cm"), MatchView.class);
        Draft melee = draft(
                "melee",
                "a",
                "a=" + view.armies().get(0).rows().get(2).id(),
                "b=" + view.armies().get(1).rows().get(2).id());
        Slip slip = client.post(seats.get(0) + "/preview", melee, Slip.class);
        List<String> odds =
                slip.odds().outcomes().stream().map(outcome -> outcome.text()).toList();
        assertThat(odds).anyMatch(text -> text.contains("back 6 cm")).noneMatch(text -> text.contains("back 3"));
        send(0, new Tap("fight", view.number(), melee, slip.page(), null, "one"));
        assertThat(view.latest().story().get(0).roll().outcome()).isIn(odds);
    }

    @Test
    void enemiesOfTheSameNameKeepTheirOwnOdds() {
        NewMatch.Troops army =
                new NewMatch.Troops(null, null, "{name: Rome, units: [{name: Legion, type: legionaries, bases: 1}]}");
        start(new NewMatch("spqr", null, null, army, army, null, null, null, null, 1L));
        rollAll();
        Slip slip = client.post(seats.get(0) + "/preview", draft("melee", "a"), Slip.class);
        assertThat(slip.odds().outcomes())
                .extracting(outcome -> outcome.text())
                .contains(
                        "Legion (Rome) must recoil, with 1 shaken level",
                        "Legion (Rome II) must recoil, with 1 shaken level");
    }

    @Test
    void theUmpireAloneCanPrintTheArmiesOfTheGame() {
        start("simon-tanks", "ridge");
        assertThat(client.send("GET", seats.get(0) + "/sheets?paper=letter", "").body())
                .startsWith("%PDF");
        client.refuses("GET", seats.get(1) + "/sheets", "", 403, "umpire's seat");
    }

    @Test
    void whatFollowedTheLastFightCanStillBeTickedAfterARestart() {
        int melee = fight();
        client.close();
        client = new Client(data);
        assertThat(client.get(seats.get(0), MatchView.class)).isEqualTo(view);
        String key = view.sequel().get(0).key();
        send(1, tap(new Draft(melee, "melee", "a", "", List.of(new Filled(key, "true")), null), ""));
        assertThat(view.sequel().get(0).value()).isEqualTo("true");
        assertThat(view.latest().notices()).isEmpty();
    }

    @Test
    void gamesStoredInFormatOneOpenAsTheyWereLeft() throws IOException {
        client.close();
        Files.delete(data.resolve("umpire.db"));
        try (InputStream kept =
                new GZIPInputStream(getClass().getResourceAsStream("/old-games/version-1/umpire.db.gz"))) {
            Files.copy(kept, data.resolve("umpire.db"));
        }
        client = new Client(data);

        List<String> games = new ArrayList<>();
        for (SavedMatch saved : client.get("umpire/games", SavedMatch[].class)) {
            seats = List.of("umpire/seats/" + saved.token());
            view = client.get(seats.get(0), MatchView.class);
            Logged[] log = client.get(seats.get(0) + "/log", Logged[].class);
            long lost = view.armies().stream()
                    .flatMap(army -> army.rows().stream())
                    .filter(row -> !row.present())
                    .count();
            games.add("%s, turn %d, %s: %d entries, %d lost"
                    .formatted(view.ruleset(), view.turn(), view.phase().title(), log.length, lost));
            send(0, tap(draft("next", "a"), ""));
            assertThat(view.latest().index()).isEqualTo(log.length);
        }
        assertThat(games)
                .containsExactly(
                        "hoplite, turn 1, Charges: 1 entries, 0 lost",
                        "hosts, turn 1, Shoot: 3 entries, 0 lost",
                        "simon-tanks, turn 3, Move: 11 entries, 0 lost",
                        "simon-ancients, turn 2, Move: 11 entries, 2 lost",
                        "hosts, turn 2, Shoot: 12 entries, 5 lost",
                        "spqr, turn 2, Close combat: 21 entries, 0 lost",
                        "hoplite, turn 2, Charges: 9 entries, 0 lost");
    }
}
