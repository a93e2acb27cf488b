package acies.rules.hosts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import acies.engine.data.BadInput;
import acies.engine.dice.GivenDice;
import acies.engine.dice.SeededDice;
import acies.engine.play.Aim;
import acies.engine.play.Leg;
import acies.engine.play.Order;
import acies.engine.play.Roll;
import acies.engine.state.Side;
import acies.rules.suite.Drills;
import acies.table.game.TableBattle;
import acies.table.move.Wish;
import acies.table.troops.Stand;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LegionTest {
    private static final String LEGION =
            "{name: Legion, type: heavy-infantry, special: legion, bases: 2, ranks: 2, at: [20, 18]%s}";
    private static final String GAULS = "{name: Gauls, type: medium-infantry, grade: elite, at: [20, 20]}";

    private static Skirmish game(String keys, String rules) {
        return new Skirmish(LEGION.formatted(keys), GAULS, "rules: {command: {range: 100}, " + rules + "}");
    }

    private static Order charge(Skirmish game, int line) {
        return game.solve(List.of(game.all("Legion").get(line)), Wish.at(game.one("Gauls")));
    }

    private static Map<String, String> keys(Skirmish game, Order order) {
        return game.manoeuvres().forecast(order).get(0).keys();
    }

    @Test
    void eachLegionHasAGeneralOfItsOwnUnlessTheRuleIsOff() {
        assertThat(game("", "").battle().table().leaders(Side.A))
                .extracting(Stand::name)
                .containsExactly("Marcus", "General of Legion");
        assertThat(game("", "switches: {legion: false}").battle().table().leaders(Side.A))
                .hasSize(1);
    }

    @Test
    void aLegionsGeneralCommandsOnlyHisLegion() {
        Skirmish game = new Skirmish(
                LEGION.formatted("").replace("[20, 18]", "[5, 30]") + ", {name: Horse, type: cavalry, at: [10, 30]}",
                GAULS,
                "rules: {}",
                1);
        assertThat(game.phase()).isEqualTo("a: Move and charge");
        assertThat(game.refusal("Horse", Leg.ahead(1000))).contains("command roll");
    }

    @Test
    void inLinesItHasTheChargeDieAndFormedDeepItHasARankBehindInstead() {
        Skirmish lines = game("", "");
        assertThat(keys(lines, charge(lines, 0)))
                .containsEntry("a.special", "legion")
                .containsEntry("a.supported", "0");
        Skirmish deep = game(", deep: true", "");
        assertThat(keys(deep, deep.solve(deep.all("Legion"), Wish.at(deep.one("Gauls")))))
                .containsEntry("a.special", "none")
                .containsEntry("a.supported", "1");
    }

    @Test
    void theSecondLineChargesThroughTheFirst() {
        assertThat(charge(game("", ""), 1).aim()).isEqualTo(Aim.ATTACK);
        assertThat(charge(game("", "switches: {legion: false}"), 1).aim()).isEqualTo(Aim.MOVE);
    }

    @ParameterizedTest
    @CsvSource({"true, 12.6", "false, 16"})
    void theFirstLineRetreatsThroughTheSecond(boolean legion, double front) {
        Skirmish game = new Skirmish(
                LEGION.formatted(""),
                "{name: Gauls, type: medium-infantry, at: [20, 18]}",
                "rules: {command: {range: 100}, switches: {legion: " + legion + "}}");
        game.load(1, 1, 5, 1).done();
        assertThat(game.north(game.one("Legion"))).isEqualTo(front);
    }

    @Test
    void aLineKeepsItsIntervalUntilItIsToldToCloseUp() {
        Skirmish game = new Skirmish(LEGION.formatted(""), GAULS.replace("[20, 20]", "[60, 40]"));
        List<Stand> second = game.all("Legion").subList(1, 2);
        assertThat(game.solve(second, Wish.to(game.battle().table().centre(game.one("Legion")))))
                .isNull();
        assertThat(game.detail(second.get(0), "Legion")).isEqualTo("in lines");
        game.choose("close-up");
        assertThat(game.detail(second.get(0), "Legion")).isEqualTo("not in lines");
    }

    @Test
    void aGeneralOfAnUnknownLegionIsRefused() {
        assertThatThrownBy(() -> Drills.start("""
                ruleset: hosts
                title: Test
                sides:
                  a: {leaders: [{name: Marcus, legion: tenth}], units: [{name: Ninth, type: heavy-infantry, special: legion}]}
                  b: {units: [{name: Gauls, type: cavalry}]}
                """, GivenDice.of()))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("line 4: unknown legion 'tenth'");
    }

    @Test
    void aBarbarianArmyHasTheChargeDieOnEveryStand() {
        TableBattle<?> battle = Drills.scenario("telamon").stage(0).setup().open(new SeededDice(0));
        battle.start();
        Roll<?, ?> clash =
                battle.tactics().clash(Drills.piece(battle, "Celtic horse"), Drills.piece(battle, "Atilius' horse"));
        assertThat(clash.keys()).containsEntry("a.special", "barbarian").containsEntry("b.special", "none");
        assertThat(clash.odds().of("3:0").signum()).isPositive();
    }
}
