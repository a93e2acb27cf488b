package acies.rules.hoplite;

import static org.assertj.core.api.Assertions.assertThat;

import acies.engine.play.Order;
import acies.table.move.Manoeuvres;
import acies.table.move.Wish;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChargeTest {
    private static Skirmish facing(String own, String foe, double north, String... more) {
        return new Skirmish(Stream.concat(
                        Stream.of(Skirmish.unit("a", "Men", own, 70, 20), Skirmish.unit("b", "Foe", foe, 70, north)),
                        Stream.of(more))
                .toArray(String[]::new));
    }

    @ParameterizedTest
    @CsvSource({"28,a Charges", "28.2,a Moves"})
    void aChargeReachesTheMoveAndItsBonus(double north, String asked) {
        assertThat(facing(Skirmish.HOPLITES, Skirmish.HOPLITES, north).asks()).isEqualTo(asked);
    }

    @Test
    void theGhostIsSnappedAndTheMeleeIsForecastFirst() {
        Skirmish game = facing(Skirmish.HOPLITES, Skirmish.foot("C6C", 3), 27);
        Manoeuvres charges = (Manoeuvres) game.battle.decision();
        Order order = game.solve("Men", Wish.to(game.at(70, 27.5))).order();
        assertThat(charges.ghosts(order).get(0).contact(game.box("Foe"))).isEqualTo(120_000);
        assertThat(charges.forecast(order))
                .extracting(roll -> roll.procedure().id())
                .containsExactly("melee", "morale", "morale");
        Map<String, String> forecast = charges.forecast(order).get(0).keys();
        assertThat(game.attack("Men", "Foe").until("b Charges").rolls("melee", "Men"))
                .containsExactly(forecast);
    }

    @Test
    void bothTestOnceThoughTheTargetHasTwoCauses() {
        Skirmish game = facing(Skirmish.HOPLITES, Skirmish.HOPLITES, 27)
                .attack("Men", "Foe")
                .pass();
        assertThat(game.rolls("morale", "Men"))
                .singleElement()
                .satisfies(keys -> assertThat(keys).containsEntry("charging", "true"));
        assertThat(game.rolls("morale", "Foe"))
                .singleElement()
                .satisfies(keys -> assertThat(keys).containsEntry("chargers", "1"));
        assertThat(game.north("Men")).isEqualTo(27);
    }

    @Test
    void aThreatIsTestedOnceABattle() {
        Skirmish game = facing(Skirmish.HOPLITES, Skirmish.HOPLITES, 27)
                .until("a Charges")
                .until("a Charges");
        assertThat(game.rolls("morale", "Foe")).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"shooting,2", "all,1"})
    void theRulingSaysWhetherEveryChargeIsTested(String ruling, int tests) {
        // The charger wins narrowly, so both fall back and it can charge again.
        Skirmish game = facing(
                Skirmish.foot("B8B", 5), Skirmish.HOPLITES, 27, "rules: {rulings: {first-time: " + ruling + "}}");
        game.attack("Men", "Foe").until("a Charges").attack("Men", "Foe").pass();
        assertThat(game.rolls("morale", "Men").stream()
                        .filter(keys -> keys.get("charging").equals("true")))
                .hasSize(tests);
    }

    @Test
    void aChargerThatHaltsStaysUntilItTestsNextTurn() {
        Skirmish game = facing(
                Skirmish.foot("C7B", 5),
                Skirmish.foot("B7D", 5) + ", facing: 0",
                28,
                "rules: {morale: {modifiers: {charging: 0}}}");
        game.attack("Men", "Foe").load(1, 1, 2).pass().until("a Moves");
        assertThat(game.north("Men")).isEqualTo(20);
        assertThat(game.solve("Men", Wish.to(game.at(70, 25))).refusal()).contains("halted");
        assertThat(game.pass().markers("Men")).isEmpty();
    }

    @Test
    void aTargetThatFailsRetiresHalfAMoveTwice() {
        Skirmish game = facing(Skirmish.HOPLITES, Skirmish.foot("C7B", 5), 27)
                .attack("Men", "Foe")
                .load(3, 3, 3, 1, 1, 2)
                .pass();
        assertThat(List.of(game.north("Men"), game.north("Foe"))).containsExactly(28.0, 30.0);
        assertThat(game.markers("Foe")).containsExactly("retire");
        assertThat(game.until("b Moves").north("Foe")).isEqualTo(33);
        assertThat(game.markers("Foe")).isEmpty();
    }

    @Test
    void retiringStopsNearACloseOrderFriend() {
        Skirmish game = facing(
                Skirmish.HOPLITES,
                Skirmish.foot("C7B", 5),
                27,
                Skirmish.unit("b", "Friend", Skirmish.HOPLITES, 80, 35));
        assertThat(game.attack("Men", "Foe")
                        .load(3, 3, 3, 1, 1, 2)
                        .until("b Moves")
                        .north("Foe"))
                .isEqualTo(30);
    }

    @Test
    void openOrderEvadesAndCannotFightBackIfCaught() {
        Skirmish game = facing("type: close-cavalry, class: B2B, bases: 2", Skirmish.ARCHERS, 27)
                .attack("Men", "Foe")
                .pass()
                .take("Foe", "Evade");
        assertThat(List.of(game.north("Men"), game.north("Foe"))).containsExactly(35.0, 35.0);
        assertThat(game.pass().rolls("melee", "Foe").get(0)).containsEntry("b.helpless", "true");
    }

    @Test
    void footDoNotCatchEvaders() {
        Skirmish game = facing(Skirmish.HOPLITES, Skirmish.ARCHERS, 27)
                .attack("Men", "Foe")
                .pass()
                .take("Foe", "Evade");
        assertThat(game.story("Men")).contains("falls-short");
        assertThat(game.north("Men")).isEqualTo(28);
    }

    @Test
    void eagerTroopsMustAdvanceAndTheIllDrilledLoseTheirOrder() {
        Skirmish game = facing("type: close-cavalry, class: B2B, bases: 2", Skirmish.foot("C7C", 5), 37.5)
                .load(6, 6, 6)
                .until("b Moves");
        assertThat(game.north("Foe")).isEqualTo(31.5);
        assertThat(game.markers("Foe")).containsExactly("advance");
        assertThat(game.until("b Moves").markers("Foe")).containsExactly("advance", "disorder");
    }

    @Test
    void aFlankChargeOnEngagedTroopsShakesThemAndStrikesTheShieldlessSide() {
        Skirmish game = facing(
                Skirmish.HOPLITES,
                Skirmish.HOPLITES,
                20,
                Skirmish.unit("a", "Wing", Skirmish.foot("B7B", 1) + ", facing: 90", 62, 20.8));
        game.attack("Wing", "Foe").pass();
        assertThat(game.rolls("morale", "Foe").get(0)).containsEntry("flanked", "true");
        assertThat(game.pass().rolls("melee", "Foe").get(0))
                .containsEntry("a2.shieldless-side", "true")
                .containsEntry("a.shieldless-side", "false")
                .containsEntry("b.bases", "5");
    }

    @Test
    void aHouseRuleCanBanACharge() {
        Skirmish game = facing(
                Skirmish.ARCHERS,
                Skirmish.HOPLITES,
                27,
                "rules: {charging: {bans: {timid: {when: {type: open-infantry, enemy.edge: front}}}}}");
        assertThat(game.asks()).isEqualTo("a Moves");
    }
}
