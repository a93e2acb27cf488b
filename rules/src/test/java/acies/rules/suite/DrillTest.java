package acies.rules.suite;

import static org.assertj.core.api.Assertions.assertThat;

import acies.bots.Bot;
import acies.bots.BotKind;
import acies.engine.dice.Dice;
import acies.engine.dice.SeededDice;
import acies.engine.play.Aim;
import acies.engine.play.Decision;
import acies.engine.play.Leg;
import acies.engine.play.Order;
import acies.engine.state.Side;
import acies.table.game.TableBattle;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrillTest {
    /** Side a's orders in the first turns against an enemy who holds. */
    private static List<Order> orders(String scenario, int turns) {
        Dice dice = new SeededDice(1);
        TableBattle<?> battle = Drills.start(scenario, dice);
        Bot drill = BotKind.DRILL.create(unused -> battle, dice);
        Bot hold = BotKind.HOLD.create(unused -> battle, dice);
        List<Order> orders = new ArrayList<>();
        for (Decision next = battle.decision(); next != null && battle.turn() <= turns; next = battle.decision()) {
            Order order = next.side().of(drill, hold).choose(battle, next);
            if (next.side() == Side.A && !order.pieces().isEmpty()) {
                orders.add(order);
            }
            battle.submit(order);
        }
        return orders;
    }

    @Test
    void footBehindAFriendsMeleeGoRoundIt() {
        String scenario = """
                ruleset: simon-ancients
                title: Jam
                rules: {melee: {fall-back: 0}, morale: {fall-back: 0}}
                sides:
                  a:
                    leaders: [{name: Chief, at: [36, 12]}]
                    units:
                      - {name: Front, type: heavy-foot, bases: 4, at: [36, 22]}
                      - {name: Rear, type: heavy-foot, bases: 4, at: [36, 20.7]}
                  b:
                    leaders: [{name: King, at: [36, 30]}]
                    units: [{name: Foe, type: heavy-foot, bases: 4, at: [36, 25]}]
                """;
        assertThat(orders(scenario, 3))
                .filteredOn(order -> order.piece().name().equals("Rear"))
                .anySatisfy(order -> assertThat(order.legs()).anyMatch(leg -> leg.kind() != Leg.Kind.GO));
    }

    @ParameterizedTest
    @CsvSource({"normal, false", "maniacal, true"})
    void troopsWhoMustChargeAreGivenATargetEvenAtBadOdds(String character, boolean charges) {
        String scenario = """
                ruleset: hoplite
                title: Fury
                sides:
                  a:
                    leaders: [{name: General, character: %s, at: [36, 5]}]
                    units: [{name: Levy, type: close-infantry, class: C1C, bases: 3, at: [36, 20]}]
                  b:
                    leaders: [{name: King, character: normal, at: [36, 40]}]
                    units: [{name: Guards, type: close-infantry, class: A9A, bases: 5, armoured: true, at: [36, 25]}]
                """.formatted(character);
        assertThat(orders(scenario, 1).stream().anyMatch(order -> order.aim() == Aim.ATTACK))
                .isEqualTo(charges);
    }
}
