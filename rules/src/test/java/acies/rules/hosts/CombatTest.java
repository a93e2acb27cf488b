package acies.rules.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import acies.engine.play.Leg;
import acies.engine.play.Verdict;
import acies.engine.state.Side;
import acies.table.geometry.Facing;
import acies.table.move.Wish;
import acies.table.troops.Stand;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CombatTest {
    private static final String SPARE = ", {name: Spare, type: heavy-infantry, bases: 6, at: [60, %d]}";
    private static final String FOOT = "{name: Foot, type: medium-infantry, at: [20, 18]}";

    private static Skirmish game(String a, String b) {
        return new Skirmish(a + SPARE.formatted(4), b + SPARE.formatted(44));
    }

    @ParameterizedTest
    @CsvSource({"medium-infantry, 23", "cavalry, 26"})
    void theLoserRetreatsAndTheWinnerMayFollow(String type, double front) {
        Skirmish game = game(FOOT, "{name: Them, type: " + type + ", at: [20, 20]}");
        game.charge("Foot", game.one("Them"));
        game.load(4, 1, 3, 3).done();
        assertThat(game.north(game.one("Them"))).isEqualTo(front);
        assertThat(game.detail(game.one("Them"), "Hits")).isEqualTo("1 of 2");
        assertThat(game.phase()).isEqualTo("a: Follow up");
        game.choose("follow-up");
        assertThat(game.north(game.one("Foot"))).isEqualTo(23);
    }

    @Test
    void equalHitsLeaveThemLockedToFightInTheEnemysTurnToo() {
        Skirmish game = game(FOOT, "{name: Them, type: medium-infantry, at: [20, 20]}");
        game.charge("Foot", game.one("Them"));
        game.load(4, 1, 4, 1).done();
        assertThat(game.phase()).isEqualTo("b: Move and charge");
        assertThat(game.refusal("Them", Leg.turn(Facing.HALF))).contains("in melee");
        game.load(6, 1, 6, 1, 6, 1).done();
        assertThat(List.of(game.has(game.one("Foot")), game.has(game.one("Them"))))
                .containsOnly(false);
    }

    @Test
    void aDeepGroupAddsDiceFillsOneCompanyFirstAndRetreatsWhole() {
        Skirmish game = game(
                "{name: Line, type: cavalry, bases: 2, at: [20, 18]}",
                "{name: Block, type: medium-infantry, bases: 4, ranks: 2, at: [20, 20]}");
        game.charge("Line", game.one("Block"));
        game.load(4, 4, 4, 1).load(1, 1, 1, 1, 1, 1).done();
        List<Stand> left = game.all("Block").stream().filter(game::has).toList();
        assertThat(game.phase()).isEqualTo("a: Follow up");
        assertThat(left.stream().map(piece -> game.detail(piece, "Hits")))
                .containsExactly("1 of 2", "0 of 2", "0 of 2");
        assertThat(left.stream().map(game::north)).containsExactly(23.0, 24.6, 24.6);
    }

    @Test
    void aCompanyHitInTheFlankRollsOneDieAndLaterTurnsToFace() {
        Skirmish game = game(
                "{name: Horse, type: cavalry, at: [15, 21], facing: 90}",
                "{name: Them, type: elephants, at: [20, 20]}");
        game.charge("Horse", game.one("Them"));
        game.load(1, 1, 1).done();
        assertThat(game.phase()).isEqualTo("b: Move and charge");
        assertThat(game.battle().table().facing(game.one("Them"))).isEqualTo(2700);
    }

    @Test
    void aCompanyWithNoRoomToRetreatTakesAHit() {
        Skirmish game = game(
                FOOT,
                "{name: Them, type: medium-infantry, grade: elite, at: [20, 20]}, {name: Wall, type: cavalry, at: [20, 22]}");
        game.charge("Foot", game.one("Them"));
        game.load(4, 1, 1, 1).done();
        assertThat(game.detail(game.one("Them"), "Hits")).isEqualTo("2 of 3");
    }

    @Test
    void aCompanyDrivenOffTheTableIsLostAndSoIsHalfAnArmy() {
        Skirmish game = new Skirmish(
                "{name: Foot, type: medium-infantry, at: [20, 42]}",
                "{name: Them, type: cavalry, at: [20, 44]}, {name: Light, type: light-infantry, bases: 2, at: [60, 44]}");
        game.charge("Foot", game.one("Them"));
        game.load(4, 1, 1, 1).done();
        game.choose("stand");
        assertThat(game.battle().isOver()).as("before both have had their turn").isFalse();
        game.done();
        assertThat(game.battle().verdict()).isEqualTo(new Verdict(Side.A, Verdict.Cause.BROKEN));
    }

    @ParameterizedTest
    @CsvSource({"9, a", "10, draw"})
    void atNightfallTheSmallerLossWinsByTenPoints(int others, String winner) {
        Skirmish game = new Skirmish(
                FOOT,
                "{name: Them, type: cavalry, at: [20, 20]}, {name: Rest, type: cavalry, bases: " + others
                        + ", at: [40, 44]}",
                "rules: {command: {range: 100}, victory: {last-turn: 1}}");
        game.charge("Foot", game.one("Them"));
        game.load(4, 4, 1, 1).done();
        game.choose("stand");
        game.done();
        assertThat(game.battle().verdict().id()).isEqualTo(winner);
        assertThat(game.battle().verdict().cause()).isEqualTo(Verdict.Cause.NIGHTFALL);
    }

    @Test
    void aGeneralMayFallWithHisCompany() {
        Skirmish game =
                game("{name: Foot, type: medium-infantry, at: [36, 12]}", "{name: Them, type: cavalry, at: [36, 14]}");
        game.battle().submit(game.solve(game.all("Marcus"), Wish.at(game.one("Foot"))));
        game.charge("Foot", game.one("Them"));
        game.load(1, 1, 6, 6).load(2).done();
        assertThat(game.has(game.one("Marcus"))).isFalse();
    }

    @Test
    void shootingNeedsRangeArcAndSight() {
        Skirmish game = game("{name: Bows, type: archers, at: [20, 10]}", """
                {name: Ahead, type: cavalry, at: [20, 15]}, {name: Masked, type: cavalry, at: [20, 19]},
                {name: Far, type: cavalry, at: [28, 22]}, {name: Beside, type: cavalry, at: [29, 11]},
                {name: Armoured, type: heavy-cavalry, special: cataphract, at: [15, 17]}""".replace("\n", " "));
        game.done();
        Map.of("Masked", "between", "Far", "range", "Beside", "arc", "Armoured", "can hurt cataphracts")
                .forEach((name, reason) -> assertThat(game.battle()
                                .check(game.order("shoot", game.all("Bows")).at(game.one(name))))
                        .contains(reason));
        game.load(5, 6).choose("shoot-at-will");
        assertThat(game.has(game.one("Ahead"))).isFalse();
    }

    @Test
    void thoseWhoChargedDoNotShootEvenIfTheyMetNobody() {
        Skirmish game = game(
                "{name: Bows, type: archers, bases: 3, at: [20, 10]}",
                "{name: Them, type: archers, at: [20, 12]}, {name: Mark, type: cavalry, at: [25, 18]}");
        game.charge("Bows", game.one("Them"));
        game.load(1, 1).done();
        assertThat(game.phase()).isEqualTo("b: Move and charge");
    }

    @Test
    void aCompanyThatRalliesDoesNothingElse() {
        Skirmish game =
                game("{name: Bows, type: crossbows, at: [20, 10]}", "{name: Them, type: cavalry, at: [20, 15]}");
        game.done();
        game.load(5).choose("shoot-at-will");
        assertThat(game.phase()).isEqualTo("b: Rally");
        game.load(5).choose("rally");
        assertThat(game.detail(game.one("Them"), "Hits")).isEqualTo("0 of 2");
        assertThat(game.refusal("Them", Leg.ahead(1000))).contains("nothing else");
    }
}
