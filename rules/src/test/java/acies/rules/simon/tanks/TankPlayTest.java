package acies.rules.simon.tanks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import acies.bots.BotKind;
import acies.bots.Seat;
import acies.engine.play.Battle;
import acies.engine.play.Leg;
import acies.engine.play.Order;
import acies.engine.play.Verdict;
import acies.engine.state.Side;
import acies.rules.simon.common.Sandbox;
import acies.rules.suite.Drills;
import acies.table.game.Appearance;
import acies.table.game.Setup;
import acies.table.game.TableBattle;
import acies.table.geometry.Point;
import acies.table.move.Wish;
import acies.table.troops.Figure;
import acies.table.troops.Stand;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TankPlayTest {
    private static final String RED = "{name: Red, type: gun, bases: 11, factor: 25, at: [36, 15]}";
    private static final String ROCKETS = "{name: Red, type: missile, bases: 11, factor: 25, at: [36, 15]}";
    private static final String BLUE = "{name: Blue, type: gun, bases: 6, factor: 20, at: [36, 28]}";
    private static final String FAR_BLUE = "{name: Blue, type: gun, bases: 6, factor: 20, at: [36, 44]}";
    private static final String RIDGE = "terrain: [{kind: ridge, outline: [[10, 18], [60, 18], [60, 23], [10, 23]]}]";

    private static Sandbox table(String red, String blue, String... more) {
        return new Sandbox("ruleset: simon-tanks\ntitle: Test\n%s\nsides: {a: {units: [%s]}, b: {units: [%s]}}"
                .formatted(String.join("\n", more), red, blue));
    }

    private static Sandbox firing(String red, String blue, String... more) {
        Sandbox game = table(red, blue, more);
        game.done();
        return game;
    }

    private static void fire(Sandbox game, Integer... dice) {
        game.give(game.aim("Red", "Blue").order(), dice);
    }

    private static double points(Sandbox game) {
        return game.battle.appearance().gauges(Side.A).get(0).value();
    }

    private static void closeBound(Sandbox game, Integer... dice) {
        game.skipTo(Side.B, "Fire");
        game.done(dice);
    }

    @Test
    void aDivisionMovesTenWithOneDragOrFiveInRoughGround() {
        Sandbox open = table(RED, FAR_BLUE);
        open.give(open.drag("Red", open.by("Red", 0, 20)).order());
        assertThat(open.northing("Red")).isCloseTo(25, within(0.01));
        assertThat(open.decision().groups()).isEmpty();

        Sandbox rough =
                table(RED, FAR_BLUE, "terrain: [{kind: rubble, outline: [[0, 0], [72, 0], [72, 30], [0, 30]]}]");
        rough.give(rough.drag("Red", rough.by("Red", 0, 20)).order());
        assertThat(rough.northing("Red")).isCloseTo(20, within(0.01));
    }

    @Test
    void aTankStaysWithinSixOfItsCommandVehicle() {
        Sandbox game = table(RED, FAR_BLUE);
        Stand tank = game.piece("Red");
        Order order =
                game.decision().solve(List.of(tank), game.by("Red", 0, 20)).order();
        assertThat(game.battle.check(order.along(List.of(Leg.ahead(game.inches(9))))))
                .isEqualTo("Every tank must stay within 6 in of its command vehicle.");
        game.give(order);
        assertThat(game.battle.table().distance(tank, command(game, "Red")))
                .isBetween(game.inches(5.4), game.inches(6.02));
    }

    private static Stand command(Sandbox game, String name) {
        return game.present(name).stream()
                .filter(tank -> game.battle.appearance().look(tank).figure() == Figure.COMMAND_TANK)
                .findFirst()
                .orElseThrow();
    }

    @Test
    void deploymentKeepsADivisionTogether() {
        Sandbox game = table("{name: Red, type: gun, bases: 6, factor: 25}", FAR_BLUE);
        assertThat(game.decision().title()).isEqualTo("Deploy");
        assertThat(game.decision()
                        .solve(List.of(game.piece("Red")), game.by("Red", 20, 0))
                        .refusal())
                .contains("command vehicle");
        assertThat(game.drag("Red", game.by("Red", 20, 0)).order()).isNotNull();
    }

    @Test
    void onlyTanksThatHaveCrestedTheRidgeFire() {
        assertThat(firing(RED, BLUE, RIDGE).aim("Red", "Blue").refusal()).contains("can see");
        assertThat(twoOnTheRidge(RED)).containsEntry("firing", "2").containsEntry("barrage", "false");

        Sandbox all = table(RED, BLUE, RIDGE);
        all.give(all.drag("Red", all.by("Red", 0, 7)).order());
        all.done();
        assertThat(all.keys(all.aim("Red", "Blue"))).containsEntry("firing", "11");
    }

    private static Map<String, String> twoOnTheRidge(String red, String... rules) {
        Sandbox game = table(red, BLUE, RIDGE, String.join("", rules));
        List<Stand> pair = game.present("Red").subList(2, 4);
        Point crest = game.battle.table().bounds(pair).point(game.inches(4), 0);
        game.give(game.decision().solve(pair, Wish.to(crest)).order());
        game.done();
        return game.keys(game.aim("Red", "Blue"));
    }

    @Test
    void missilesFireAnywhereAndOutOfSight() {
        assertThat(firing(RED, FAR_BLUE).aim("Red", "Blue").refusal()).contains("within 20 in");
        Sandbox open = firing(ROCKETS, FAR_BLUE);
        assertThat(open.keys(open.aim("Red", "Blue")))
                .containsEntry("firing", "11")
                .containsEntry("barrage", "false");
        Sandbox hidden = firing(ROCKETS, FAR_BLUE, RIDGE);
        assertThat(hidden.keys(hidden.aim("Red", "Blue")))
                .containsEntry("firing", "11")
                .containsEntry("barrage", "true");
    }

    @Test
    void aRulingSaysWhetherMissilesThatPartlySeeMayFireABarrage() {
        assertThat(twoOnTheRidge(ROCKETS)).containsEntry("firing", "11").containsEntry("barrage", "true");
        assertThat(twoOnTheRidge(ROCKETS, "rules: {rulings: {barrage: only-unseen}}"))
                .containsEntry("firing", "2");
    }

    @Test
    void aTownGivesCover() {
        Sandbox game = firing(RED, BLUE, "terrain: [{kind: town, at: [36, 30], size: [10, 6]}]");
        assertThat(game.keys(game.aim("Red", "Blue"))).containsEntry("cover", "true");
    }

    @Test
    void hitsCrossBoxesAndTheOwnerRollsUnderTheHighestLeft() {
        Sandbox game = firing(RED, BLUE);
        fire(game, 15, 77);
        assertThat(game.look("Blue").sheet().boxes()).startsWith("80", "79").endsWith("50");
        assertThat(game.crossed("Blue")).isEqualTo(3);
        assertThat(game.present("Blue")).hasSize(6);
        assertThat(game.aim("Red", "Blue").refusal()).contains("fires once");
    }

    @Test
    void aFailureCostsTanksAndTwoMoreBoxes() {
        Sandbox game = firing(RED, BLUE);
        fire(game, 15, 78, 76);
        assertThat(game.crossed("Blue")).isEqualTo(5);
        assertThat(game.present("Blue")).hasSize(4).contains(command(game, "Blue"));
        assertThat(points(game)).isEqualTo(6);
    }

    @Test
    void tanksInRepairReturnOrAreDestroyedAtTheEndOfTheBound() {
        Sandbox game = firing(RED, BLUE);
        fire(game, 60, 100, 26);
        assertThat(game.present("Blue")).hasSize(4);
        assertThat(points(game)).isZero();
        closeBound(game, 50, 51);
        assertThat(game.present("Blue")).hasSize(5).allSatisfy(tank -> {
            assertThat(game.battle.table().hasRoom(tank, game.battle.table().box(tank)))
                    .isTrue();
            assertThat(game.battle.table().isWithin(tank, command(game, "Blue"), game.inches(6)))
                    .isTrue();
        });
        assertThat(points(game)).isEqualTo(3);
    }

    @Test
    void aDivisionWithNoBoxesIsGoneWithItsTanksInRepair() {
        Sandbox game = firing(
                RED + ", " + RED.replace("Red", "Rust").replace("36", "46"),
                BLUE,
                "rules: {survivability: {bottom: 77}}");
        fire(game, 60, 100, 26);
        game.give(game.aim("Rust", "Blue").order(), 60);
        assertThat(game.present("Blue")).isEmpty();
        assertThat(points(game)).isEqualTo(18);
        assertThat(game.playOut()).isEqualTo(new Verdict(Side.A, Verdict.Cause.BROKEN));
    }

    @Test
    void theGameEndsWithTheBoundInWhichASideReachesItsPoints() {
        Sandbox game = firing(RED, BLUE, "rules: {victory: {points: 6}}");
        fire(game, 60, 100, 100);
        assertThat(game.battle.isOver()).isFalse();
        assertThat(game.playOut()).isEqualTo(new Verdict(Side.A, Verdict.Cause.POINTS));
        assertThat(game.battle.turn()).isEqualTo(1);
    }

    @Test
    void otherwiseTheHigherTotalWinsAfterBoundTen() {
        Sandbox game = firing(RED, BLUE);
        fire(game, 60, 100, 51);
        assertThat(game.playOut()).isEqualTo(new Verdict(Side.A, Verdict.Cause.NIGHTFALL));
        assertThat(game.battle.turn()).isEqualTo(10);
    }

    @Test
    void oneOrderFiresEveryDivisionAtItsBestTarget() {
        Sandbox game = firing(
                RED + ", " + RED.replace("Red", "Rust").replace("36", "46"),
                BLUE + ", {name: Hidden, type: gun, bases: 6, factor: 20, at: [46, 28]}",
                "terrain: [{kind: town, at: [46, 30], size: [8, 6]}]");
        game.give(game.decision().offersForAll().get(0), 60, 1, 60, 1);
        assertThat(game.crossed("Blue")).isEqualTo(2);
        assertThat(game.decision().side()).isEqualTo(Side.B);
    }

    @Test
    void aBanForbidsFire() {
        Sandbox game = firing(
                ROCKETS, BLUE, RIDGE, "rules: {fire: {bans: {blind: {when: {barrage: true}, text: no blind fire}}}}");
        assertThat(game.aim("Red", "Blue").refusal()).contains("no blind fire");
    }

    @Test
    void aLateDivisionComesOnWhole() {
        Sandbox game =
                table(RED + ", {name: Late, type: gun, bases: 6, factor: 20, at: [10, 5], arrives: 2}", FAR_BLUE);
        assertThat(game.present("Late")).isEmpty();
        closeBound(game);
        assertThat(game.present("Late")).hasSize(6);
    }

    @Test
    void badDivisionsAreRefusedWithTheCause() {
        assertThatThrownBy(() -> table(RED.replace("11", "13"), BLUE))
                .hasMessageContaining("bases: must be from 6 to 12");
        assertThatThrownBy(() -> table(RED.replace("25", "31"), BLUE))
                .hasMessageContaining("factor: must be from 20 to 30");
        assertThatThrownBy(() -> table(RED.replace("}", ", files: 1}").replace("15", "22"), BLUE))
                .hasMessageContaining("from its command vehicle");
    }

    /** The source's game ran about six bounds and ended near 40 points. */
    @Test
    void battlesFeelLikeTheSources() {
        Setup setup = Drills.scenario("ridge").stage(0).setup();
        List<? extends TableBattle<?>> battles = IntStream.range(0, 20)
                .<TableBattle<?>>mapToObj(seed -> Seat.fight(setup, BotKind.DRILL, BotKind.DRILL, seed))
                .toList();
        assertThat(battles.stream().mapToInt(Battle::turn).average().orElseThrow())
                .isBetween(5.0, 7.5);
        assertThat(battles.stream()
                        .mapToDouble(TankPlayTest::higherTotal)
                        .average()
                        .orElseThrow())
                .isBetween(40.0, 52.0);
    }

    private static double higherTotal(TableBattle<?> battle) {
        Appearance appearance = battle.appearance();
        return Math.max(
                appearance.gauges(Side.A).get(0).value(),
                appearance.gauges(Side.B).get(0).value());
    }
}
