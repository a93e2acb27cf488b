package acies.rules.simon.ancients;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.dice.SeededDice;
import acies.engine.play.Aim;
import acies.engine.play.Leg;
import acies.engine.play.Order;
import acies.engine.play.Verdict;
import acies.engine.state.Side;
import acies.record.library.Library;
import acies.rules.simon.common.Sandbox;
import acies.table.game.TableBattle;
import acies.table.move.Solution;
import acies.table.troops.Groups;
import acies.table.troops.Stand;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Steps 5 to 8, and victory. */
class LineOfBattleTest {
    private static final String LINE = Skirmishes.unit("Line", "heavy-foot", 20);
    private static final String FOE = Skirmishes.unit("Foe", "medium-foot", 30);

    private static Sandbox moving(List<String> a, List<String> b, String... more) {
        Sandbox game = Skirmishes.table(a, b, more);
        game.skipTo(Side.A, "Move");
        return game;
    }

    private static Sandbox charged(String foe, String... more) {
        Sandbox game = moving(List.of(LINE), List.of(foe), more);
        game.give(game.aim("Line", "Foe").order());
        return game;
    }

    @ParameterizedTest
    @CsvSource({"heavy-foot,hill,8", "cavalry,hill,14", "heavy-foot,scrub,4", "cavalry,scrub,7"})
    void footMoveEightAndHorseFourteenOrHalfInRoughGround(String type, String ground, double move) {
        Sandbox game = moving(
                List.of(Skirmishes.unit("Line", type, 10, 10)),
                List.of(FOE),
                "terrain: [{kind: " + ground + ", outline: [[0, 0], [20, 0], [20, 40], [0, 40]]}]");
        game.give(game.drag("Line", game.by("Line", 0, 30)).order());
        assertThat(game.northing("Line")).isCloseTo(10 + move, within(0.01));
    }

    @ParameterizedTest
    @CsvSource({"31.9,ATTACK", "32.1,MOVE"})
    void aChargeGoesFourFurther(double north, Aim aim) {
        Sandbox game = moving(List.of(LINE), List.of(Skirmishes.unit("Foe", "levy", north)));
        assertThat(game.aim("Line", "Foe").order().aim()).isEqualTo(aim);
    }

    @Test
    void theSideThatTookMoreHitsFallsBackFourAndTests() {
        Sandbox game = charged(FOE);
        // The loser ends 8.8 inches from Hector, and so needs 72.
        game.done(30, 40, 76, 78, 72);
        assertThat(List.of(game.crossed("Foe"), game.crossed("Line"))).containsExactly(2, 1);
        assertThat(game.northing("Foe")).isCloseTo(34, within(0.01));
    }

    @Test
    void failedMoraleCostsAHitAndSixMore() {
        Sandbox game = charged(FOE);
        game.done(60, 100, 1, 73, 1);
        assertThat(game.crossed("Foe")).isEqualTo(2);
        assertThat(game.northing("Foe")).isCloseTo(40, within(0.01));
    }

    @Test
    void afterATieBothStayInContactAndALostStandCallsForATest() {
        Sandbox game = charged(FOE);
        game.done(60, 40, 79, 1, 1);
        assertThat(game.look("Foe").bases()).isEqualTo(2);
        assertThat(game.crossed("Foe")).isEqualTo(3);
        game.skipTo(Side.B, "Move");
        assertThat(game.drag("Foe", game.by("Foe", 0, 5)).refusal()).contains("in a melee");
    }

    @Test
    void aUnitOnAFlankGainsALevelAndIsNotStruckByABusyEnemy() {
        Sandbox game = moving(List.of(LINE, Skirmishes.unit("Wing", "cavalry", 46, 31.5, "facing: 270")), List.of(FOE));
        game.give(game.aim("Line", "Foe").order());
        Solution flank = game.aim("Wing", "Foe");
        assertThat(game.keys(flank)).containsEntry("a.flank", "true").containsEntry("b.busy", "true");
        game.give(flank.order());
        game.done(100, 100, 60, 1, 1);
        assertThat(game.crossed("Foe")).isEqualTo(1);
        assertThat(game.northing("Foe")).isCloseTo(34, within(0.01));
    }

    @Test
    void aFlankCannotBeChargedFromInFront() {
        Sandbox game = moving(List.of(LINE, Skirmishes.unit("Wing", "cavalry", 46, 28, "facing: 275")), List.of(FOE));
        game.give(game.aim("Line", "Foe").order());
        assertThat(game.aim("Wing", "Foe").order().aim()).isEqualTo(Aim.MOVE);
    }

    @Test
    void aUnitUphillGainsALevel() {
        Sandbox game = moving(List.of(LINE), List.of(FOE), "terrain: [{kind: hill, at: [36, 34], size: [20, 14]}]");
        assertThat(game.keys(game.aim("Line", "Foe"))).containsEntry("b.uphill", "true");
    }

    @Test
    void aBanForbidsACharge() {
        Sandbox game = moving(
                List.of(LINE), List.of(FOE), "rules: {charge: {bans: {shy: {when: {enemy.type: medium-foot}}}}}");
        assertThat(game.aim("Line", "Foe").order().aim()).isEqualTo(Aim.MOVE);
    }

    @Test
    void aUnitThatFallsBackOffTheTableIsLostAndBreaksItsArmy() {
        Sandbox game = moving(
                List.of(Skirmishes.unit("Line", "heavy-foot", 10, 38)),
                List.of(Skirmishes.unit("Foe", "levy", 10, 45), FOE));
        game.give(game.aim("Line", "Foe").order());
        game.done(70, 100, 1);
        assertThat(game.present("Foe")).hasSize(1);
        assertThat(game.playOut()).isEqualTo(new Verdict(Side.A, Verdict.Cause.BROKEN));
    }

    @ParameterizedTest
    @CsvSource({"67,1", "68,0"})
    void aCommanderRisksHisLifeWithTheUnitThatHeJoins(int roll, int left) {
        Sandbox game = moving(
                List.of(Skirmishes.unit("Line", "levy", 12)),
                List.of(Skirmishes.unit("Foe", "levy", 22)),
                "rules: {survivability: {bottom: 80}}");
        game.give(game.aim("Ajax", "Line").order());
        game.give(game.aim("Line", "Foe").order());
        game.done(100, 50, roll);
        assertThat(game.present("Ajax")).hasSize(left);
    }

    @ParameterizedTest
    @CsvSource({"33,a", "34,draw"})
    void nightfallNeedsALeadInStandsLost(int margin, String winner) {
        Sandbox game = charged(FOE, "rules: {victory: {margin: " + margin + "}}");
        game.done(60, 100, 100, 1);
        assertThat(game.playOut().id()).isEqualTo(winner);
        assertThat(game.battle.turn()).isEqualTo(15);
    }

    @Test
    void unitsDressBackOrSidewaysButNeverForward() {
        Sandbox game = moving(List.of(LINE), List.of(FOE));
        game.done();
        Order back = game.drag("Line", game.by("Line", 0, -12)).order();
        assertThat(game.battle.check(back.along(List.of(Leg.ahead(game.inches(1))))))
                .contains("never forward");
        game.give(back);
        assertThat(game.northing("Line")).isCloseTo(12, within(0.01));
        assertThat(game.drag("Line", game.by("Line", 1, 0)).refusal()).contains("already dressed");
    }

    @Test
    void aRolledArmyHasTwoDivisionsOfFiveOrSixAndIsDeployedByItsPlayer() {
        Library library = Library.standard();
        Node encounter = library.encounter("simon-ancients", "greek", "persian", "asia");
        TableBattle<?> battle = library.open(encounter, null).stage(1).setup().open(new SeededDice(1));
        battle.start();
        assertThat(battle.decision().title()).isEqualTo("Deploy");
        for (Side side : Side.BOTH) {
            Map<Stand, Long> sizes = battle.table().army(side).stream()
                    .collect(Collectors.groupingBy(battle.table()::commander, Collectors.counting()));
            assertThat(sizes.values()).containsExactlyInAnyOrder(5L, 6L);
        }
    }

    @Test
    void oneOrderClosesTheGaps() {
        List<String> line =
                List.of(LINE, Skirmishes.unit("Left", "levy", 29, 21), Skirmishes.unit("Right", "levy", 44, 20));
        Sandbox game = moving(line, List.of(FOE));
        game.done();
        game.give(game.decision().offersForAll().get(0));
        for (String wing : List.of("Left", "Right")) {
            assertThat(Groups.isAligned(game.battle.table(), game.piece("Line"), game.piece(wing)))
                    .isTrue();
            assertThat(game.northing(wing)).isCloseTo(20, within(0.01));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "levy,bases: 5,must be from 2 to 4",
        "levy,control: 70,only light troops",
        "slingers,control: 72,must be one of"
    })
    void badUnitsAreRefusedWithTheCause(String type, String key, String cause) {
        assertThatThrownBy(() -> Skirmishes.table(List.of(Skirmishes.unit("Odd", type, 10, 10, key)), List.of(FOE)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(cause);
    }
}
