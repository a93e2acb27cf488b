package acies.rules.simon.ancients;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import acies.engine.dice.SeededDice;
import acies.engine.play.Order;
import acies.engine.state.Side;
import acies.rules.simon.common.Sandbox;
import acies.rules.suite.Drills;
import acies.table.game.TableBattle;
import acies.table.troops.Stand;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Steps 1 to 4, and running over. */
class LightTroopsTest {
    private static final String LINE = Skirmishes.unit("Line", "heavy-foot", 10);
    private static final String FOE = Skirmishes.unit("Foe", "medium-foot", 38);
    private static final String HORSE = Skirmishes.unit("Horse", "cavalry", 60, 40);

    private static Sandbox table(String light, String... enemies) {
        return Skirmishes.table(List.of(LINE, Skirmishes.unit("Lights", light, 5, 5)), List.of(enemies));
    }

    private static Sandbox dashed(String light, String... enemies) {
        Sandbox game = table(light, enemies);
        game.give(game.aim("Lights", "Foe").order());
        game.done();
        return game;
    }

    private static void assertBehindLine(Sandbox game) {
        assertThat(game.northing("Lights")).isCloseTo(7.82, within(0.01));
    }

    @ParameterizedTest
    @CsvSource({"archers,10", "javelinmen,2"})
    void aDashGoesAnyDistanceToWithinRange(String type, double range) {
        Sandbox game = dashed(type, FOE);
        assertThat(38 - game.northing("Lights")).isBetween(0.9 * range, range);
    }

    @Test
    void aUnitMayBePutDownByHandButOnlyInFrontAndInRange() {
        Sandbox game = table("archers", FOE);
        assertThat(game.drag("Lights", game.by("Foe", 2, -6)).order().target()).isEqualTo(game.piece("Foe"));
        assertThat(game.drag("Lights", game.by("Foe", 0, -13)).refusal()).contains("within their range");
        assertThat(game.drag("Lights", game.by("Foe", 0, 4)).refusal()).contains("in front of the target");
        assertThat(game.aim("Line", "Foe").refusal()).isEqualTo("Only light troops dash.");
    }

    @Test
    void aSecondLineIsShieldedByTheFirst() {
        Sandbox game = table("javelinmen", FOE, Skirmishes.unit("Reserve", "levy", 43));
        assertThat(game.aim("Lights", "Reserve").refusal()).contains("no clear place");
    }

    @Test
    void oneOrderSendsAllLightTroopsOut() {
        Sandbox game = Skirmishes.table(
                List.of(LINE, Skirmishes.unit("Bows", "archers", 5, 5), Skirmishes.unit("Darts", "javelinmen", 60, 5)),
                List.of(FOE, Skirmishes.unit("Guard", "heavy-foot", 50, 38)));
        game.give(game.decision().offersForAll().get(0));
        game.done(45, 1, 60, 1, 100, 100);
        assertThat(game.crossed("Foe")).isEqualTo(2);
        assertThat(List.of(game.northing("Bows"), game.northing("Darts"))).allMatch(north -> north > 28);
    }

    @Test
    void lightTroopsFireAndRetireBehindTheirLine() {
        Sandbox game = dashed("archers", FOE);
        game.done(45, 78, 70);
        assertThat(game.crossed("Foe")).isEqualTo(1);
        assertBehindLine(game);
        assertThat(game.drag("Lights", game.by("Lights", 3, 0)).refusal()).contains("already moved or dashed");
    }

    @Test
    void cavalryDriveOffWithoutMovingAndTheLightTroopsDoNotFire() {
        Sandbox game = dashed("archers", FOE, HORSE);
        assertThat(game.decision().side()).isEqualTo(Side.B);
        assertThat(game.aim("Foe", "Lights").refusal()).contains("Only cavalry");
        assertThat(game.aim("Horse", "Line").refusal()).contains("out in front");
        game.give(game.aim("Horse", "Lights").order(), 80, 1);
        assertThat(game.northing("Horse")).isCloseTo(40, within(0.001));
        assertThat(game.crossed("Lights")).isEqualTo(1);
        assertBehindLine(game);
    }

    @Test
    void cavalryThatFailTakeAHitAndTryNoMore() {
        Sandbox game = dashed("archers", FOE, HORSE);
        game.give(game.aim("Horse", "Lights").order(), 81, 1);
        assertThat(game.crossed("Horse")).isEqualTo(1);
        assertThat(game.aim("Horse", "Lights").refusal()).contains("once");
        game.done(100, 1);
    }

    @Test
    void lightHorseDriveOffOnlyUnderTheRuling() {
        List<String> a = List.of(LINE, Skirmishes.unit("Lights", "archers", 5, 5));
        List<String> b = List.of(FOE, Skirmishes.unit("Riders", "light-horse", 60, 40));
        for (String ruling : List.of("formed-horse", "all-horse")) {
            Sandbox game = Skirmishes.table(a, b, "rules: {rulings: {drive-off: " + ruling + "}}");
            game.give(game.aim("Lights", "Foe").order());
            game.done();
            assertThat(game.aim("Riders", "Lights").order() != null).isEqualTo(ruling.equals("all-horse"));
        }
    }

    @Test
    void twoHitsFromOneVolleyCallForAMoraleTest() {
        Sandbox game = dashed("archers", FOE);
        game.done(22, 1, 1);
        game.done(77, 1);
        assertThat(game.crossed("Foe")).isEqualTo(3);
        assertThat(game.northing("Foe")).isCloseTo(44, within(0.01));
    }

    private static void runOver(Sandbox game, Integer... dice) {
        game.give(game.aim("Lights", "Foe").order());
        game.done();
        game.done(100, 71);
        assertThat(game.drag("Lights", game.by("Lights", 0, -3)).refusal()).contains("failed to retire");
        game.skipTo(Side.B, "Move");
        game.give(game.drag("Foe", game.by("Foe", 0, -8)).order(), dice);
    }

    @Test
    void thoseLeftOutAreRunOverAsTheLineAdvances() {
        Sandbox game = table("javelinmen", FOE);
        runOver(game, 74);
        assertThat(game.northing("Foe")).isCloseTo(30, within(0.01));
        assertThat(game.crossed("Lights")).isEqualTo(3);
        assertBehindLine(game);
    }

    @Test
    void runningOverLeavesAStandAndABox() {
        Sandbox game = Skirmishes.table(
                List.of(LINE, Skirmishes.unit("Lights", "javelinmen", 5, 5, "bases: 1")),
                List.of(FOE),
                "rules: {units: {stands: [1, 4]}, survivability: {bottom: 76}}");
        runOver(game, 100);
        assertThat(game.present("Lights")).hasSize(1);
        assertThat(game.crossed("Lights")).isEqualTo(2);
    }

    @Test
    void theSpartanHorseComeOnInBoundThree() {
        TableBattle<?> battle = Drills.scenario("lechaeum").stage(0).setup().open(new SeededDice(1));
        battle.start();
        Stand horse = Drills.piece(battle, "Spartan horse");
        while (battle.table().awaits(horse)) {
            battle.submit(Order.DONE);
        }
        assertThat(battle.turn()).isEqualTo(3);
        assertThat(battle.decision().side()).isEqualTo(Side.B);
    }
}
