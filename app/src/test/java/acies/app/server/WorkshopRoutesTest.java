package acies.app.server;

import static org.assertj.core.api.Assertions.assertThat;

import acies.app.workshop.wire.Balance;
import acies.app.workshop.wire.Doc;
import acies.app.workshop.wire.Levy;
import acies.app.workshop.wire.Outfit;
import acies.app.workshop.wire.Paper;
import acies.app.workshop.wire.Review;
import acies.app.workshop.wire.Sketch;
import acies.app.workshop.wire.Trouble;
import acies.app.workshop.wire.Upload;
import acies.engine.data.Node;
import acies.engine.dice.SeededDice;
import acies.record.file.Yaml;
import acies.record.library.Fixture;
import acies.record.library.Library;
import acies.table.game.Ruleset;
import acies.table.game.TableBattle;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WorkshopRoutesTest {
    private static final String MUDDLE = """
            ruleset: spqr
            title: Muddle
            sides:
              a:
                units:
                  - {name: Left, type: pike, bases: 2, at: [5, 5]}
                  - {name: Right, type: Pike, bases: 2, elite: YES, at: ["5,5", 5]}
              b:
                units:
                  - {name: Lost, type: cavalry, bases: 2, at: [40, 15]}
            """;

    private static Client client;

    @BeforeAll
    static void start(@TempDir Path data) {
        client = new Client(data);
    }

    @AfterAll
    static void stop() {
        client.close();
    }

    static Stream<String> rulesets() {
        return Library.standard().rulesets().stream().map(Ruleset::id);
    }

    private static Upload upload(String text) {
        return new Upload(
                "mine.yaml",
                Base64.getEncoder().encodeToString(text.getBytes(StandardCharsets.UTF_8)),
                null,
                null,
                null);
    }

    private static Sketch sketch(String doc) {
        return client.post("workshop/sketch", new Doc(doc), Sketch.class);
    }

    private static Review review(String army) {
        return client.post("workshop/review", new Review.Inspection(army, null, null, null), Review.class);
    }

    @Test
    void misplacedTroopsAreOpenedAndShown() {
        String doc = client.post("workshop/open", upload(MUDDLE), Upload.Opened.class)
                .doc();
        Sketch sketch = sketch(doc);
        assertThat(sketch.entries()).hasSize(3);
        assertThat(sketch.faults()).extracting(Trouble::path).containsExactly("sides.a.units.1", "sides.b.units.0");
        assertThat(sketch.yaml().lines().toList().get(sketch.faults().get(0).line() - 1))
                .isEqualTo("      - {name: Right, type: pike, bases: 2, elite: true, at: [5.5, 5]}");
    }

    @Test
    void aWrongFileIsToldAllItsFaultsAtOnce() {
        String wrong = MUDDLE + "      - {name: Typo, type: cavalri, bases: 2, plan: hould}\nvictory: {nightfal: a}";
        for (String cause : List.of(
                "line 7: 'Right' overlaps", "line 10: 'Lost' is not", "'cavalry'?", "'hold'?", "'nightfall'?")) {
            client.refuses("POST", "workshop/open", upload(wrong), 400, cause);
        }
    }

    @Test
    void theBalanceHeedsTheObjectives() {
        String won = MUDDLE.replace("\"5,5\"", "9").replace("40", "15")
                + "victory: {objectives: [{kind: reach, side: b, at: [15, 15], radius: 6}]}";
        Balance balance = client.post("workshop/balance", new Doc(won), Balance.class);
        assertThat(balance.b().share()).isEqualTo(1);
        assertThat(balance.turns()).isEqualTo(1);
        client.refuses("POST", "workshop/balance", new Doc(MUDDLE), 400, "overlaps");
    }

    @Test
    void aSaveNeverOverwritesOneThatItHasNotSeen() {
        Paper first = client.post("workshop/papers", new Paper.Filing(null, 0, MUDDLE), Paper.class);
        client.post(
                "workshop/papers", new Paper.Filing(first.id(), 1, MUDDLE.replace("Muddle", "Second")), Paper.class);
        client.refuses("POST", "workshop/papers", new Paper.Filing(first.id(), 1, MUDDLE), 409, "another window");
        client.refuses(
                "POST", "workshop/papers", new Paper.Filing(first.id(), 2, "{ruleset: spqr, sides: 3}"), 400, "sides");
        assertThat(client.get("workshop/papers/" + first.id(), Paper.class).name())
                .isEqualTo("Second");
        client.send("DELETE", "workshop/papers/" + first.id(), "");
        client.refuses("GET", "workshop/papers/" + first.id(), "", 404, "no such");
    }

    @ParameterizedTest
    @MethodSource("rulesets")
    void everyBuiltInScenarioComesOutOfTheEditorAsItWentIn(String ruleset) {
        Library library = Library.standard();
        for (String id : library.scenarios(ruleset)) {
            Sketch sketch = sketch(
                    client.get("workshop/scenarios/" + id, Upload.Opened.class).doc());
            assertThat(sketch.faults()).as(id).isEmpty();
            if (!Fixture.isRolled(library.scenario(id))) {
                assertThat(opening(Yaml.parse(id, sketch.yaml()))).as(id).isEqualTo(opening(library.scenario(id)));
            }
        }
    }

    private static Object opening(Node scenario) {
        TableBattle<?> battle =
                Library.standard().open(scenario, null).stage(0).setup().open(new SeededDice(0));
        battle.parade();
        return List.of(
                battle.scenario().story(), battle.scenario().ground().features().size(), battle.snapshot());
    }

    @ParameterizedTest
    @MethodSource("rulesets")
    void aQuickBattleIsLegalAndNearlyEqualInPoints(String ruleset) {
        Outfit outfit = client.get("workshop/outfits/" + ruleset, Outfit.class);
        List<Levy.Party> parties = outfit.lists().stream()
                .limit(2)
                .map(list -> new Levy.Party(list.id(), null))
                .toList();
        List<String> armies = client.post(
                        "workshop/levy", new Levy(ruleset, parties, 20, true, null), Levy.Levied.class)
                .armies();
        assertThat(armies).allSatisfy(army -> assertThat(review(army).advice()).isEmpty());
        Levy.Meeting meeting = new Levy.Meeting(
                armies.get(0), armies.get(1), outfit.regions().get(0).id(), null, 1);
        Sketch sketch = sketch(client.post("workshop/meet", meeting, Doc.class).doc());
        assertThat(sketch.faults()).isEmpty();
        assertThat((double) sketch.points().get(0) / sketch.points().get(1)).isBetween(0.9, 1.11);
    }

    @ParameterizedTest
    @MethodSource("rulesets")
    void anEmptyScenarioStillHasATable(String ruleset) {
        Sketch sketch = sketch("{ruleset: " + ruleset + ", sides: {a: {name: Red}, b: {name: Blue}}}");
        assertThat(sketch.table()).isNotNull();
        assertThat(sketch.entries()).isEmpty();
        assertThat(sketch.faults()).hasSize(3);
    }
}
