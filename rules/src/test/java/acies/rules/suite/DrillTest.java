package acies.rules.suite;

import static org.assertj.core.api.Assertions.assertThat;

import acies.bots.Bot;
import acies.bots.BotKind;
import acies.bots.script.Body;
import acies.bots.script.Doctrine;
import acies.bots.script.Drill;
import acies.bots.script.Phase;
import acies.bots.script.ScriptedBot;
import acies.engine.dice.Dice;
import acies.engine.dice.SeededDice;
import acies.engine.play.Aim;
import acies.engine.play.Decision;
import acies.engine.play.Leg;
import acies.engine.play.Order;
import acies.engine.state.Side;
import acies.table.game.Habit;
import acies.table.game.Habits;
import acies.table.game.Setup;
import acies.table.game.TableBattle;
import acies.table.game.Tactics;
import acies.table.geometry.Box;
import acies.table.troops.Stand;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrillTest {
    /** Side a's orders in the first turn against an enemy who holds. */
    private static List<Order> orders(String scenario) {
        Dice dice = new SeededDice(1);
        TableBattle<?> battle = Drills.start(scenario, dice);
        Bot drill = BotKind.DRILL.create(unused -> battle, dice);
        Bot hold = BotKind.HOLD.create(unused -> battle, dice);
        List<Order> orders = new ArrayList<>();
        for (Decision next = battle.decision(); next != null && battle.turn() <= 1; next = battle.decision()) {
            Order order = next.side().of(drill, hold).choose(battle, next);
            if (next.side() == Side.A && !order.pieces().isEmpty()) {
                orders.add(order);
            }
            battle.submit(order);
        }
        return orders;
    }

    @Test
    void troopsWhoLookForAWayRoundStandIdleLessOften() {
        assertThat(idleTurns(1)).isLessThan(idleTurns(0) * 4 / 5);
    }

    /** How often, once the lines have met, a free company of foot or horse ends a turn where it began it. */
    private static int idleTurns(int sidling) {
        Doctrine doctrine = new Doctrine() {
            @Override
            public Order order(Phase phase, Body body) {
                return new Drill().order(phase, body);
            }

            @Override
            public Habits habits(TableBattle<?> view) {
                return view.tactics().habits().with(Habit.SIDLING, sidling);
            }
        };
        Setup setup = Drills.scenario("hosts-mirror").stage(0).setup();
        int idle = 0;
        for (int seed = 0; seed < 20; seed++) {
            TableBattle<?> battle = setup.open(new SeededDice(seed));
            Bot own = new ScriptedBot(doctrine, new SeededDice(seed));
            Bot enemy = BotKind.RANDOM.create(setup, new SeededDice(seed));
            Map<Stand, Box> stood = new HashMap<>();
            for (battle.start(); !battle.isOver(); ) {
                int turn = battle.turn();
                battle.submit(battle.decision().side().of(own, enemy).choose(battle, battle.decision()));
                for (Stand piece :
                        turn > 3 && battle.turn() > turn ? battle.table().troops(Side.A) : List.<Stand>of()) {
                    Box box = battle.table().box(piece);
                    boolean free = battle.tactics().range(piece) == 0
                            && battle.tactics().condition(piece) == Tactics.Condition.READY;
                    idle += box.equals(stood.put(piece, box)) && free ? 1 : 0;
                }
            }
        }
        return idle;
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
        assertThat(orders(scenario).stream().anyMatch(order -> order.aim() == Aim.ATTACK))
                .isEqualTo(charges);
    }

    /** Side a's general rides with troops far from the enemy, and could reach others who are about to fight. */
    @Test
    void aLeaderChangesToTheTroopsWhoAreAboutToFight() {
        String scenario = """
        ruleset: spqr
        title: Posts
        sides:
          a:
            plan: hold
            leaders: [{name: General, with: Reserve}]
            units:
              - {name: Front, type: legionaries, bases: 1, at: [15, 9]}
              - {name: Reserve, type: legionaries, bases: 1, at: [17, 7]}
          b:
            plan: hold
            leaders: [{name: Chief, at: [15, 16]}]
            units: [{name: Enemy, type: pike, bases: 1, grade: veteran, at: [15, 11.9]}]
        """;
        assertThat(orders(scenario))
                .filteredOn(order -> order.aim() == Aim.JOIN)
                .singleElement()
                .satisfies(order -> assertThat(order.target().name()).contains("Front"));
    }

    @ParameterizedTest
    @CsvSource({"C3C, A9A, 3", "A9A, C3C, 6"})
    void footMarchIntoTheEnemysReachOnlyIfTheyWouldBeatHim(String own, String enemy, int inches) {
        String scenario = """
        ruleset: hoplite
        title: Caution
        sides:
          a:
            leaders: [{name: General, character: normal, at: [36, 5]}]
            units: [{name: Ours, type: close-infantry, class: %s, bases: 5, at: [36, 15]}]
          b:
            leaders: [{name: King, character: normal, at: [36, 40]}]
            units: [{name: Theirs, type: close-infantry, class: %s, bases: 5, at: [36, 27]}]
        """.formatted(own, enemy);
        assertThat(orders(scenario).get(0).legs()).containsExactly(Leg.ahead(inches * 25_400));
    }
}
