package acies.rules.spqr;

import static org.assertj.core.api.Assertions.assertThat;

import acies.bots.BotKind;
import acies.bots.Seat;
import acies.engine.data.Node;
import acies.engine.dice.SeededDice;
import acies.engine.play.Aim;
import acies.engine.play.Decision;
import acies.engine.play.Order;
import acies.engine.state.Side;
import acies.record.file.Yaml;
import acies.record.library.Fixture;
import acies.record.library.Library;
import acies.rules.suite.Drills;
import acies.rules.suite.RandomPlay;
import acies.table.game.Setup;
import acies.table.game.TableBattle;
import acies.table.geometry.Box;
import acies.table.geometry.Point;
import acies.table.troops.Stand;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole battles, and whether they go as the period's did. */
class PeriodTest {
    private static final Library LIBRARY = Library.standard();

    @Test
    void everyPairingOfGeneratedArmiesFinishesOnGeneratedGround() {
        List<String> armies = LIBRARY.armies("spqr");
        List<String> regions =
                List.copyOf(LIBRARY.rulebook("spqr").tabletop().regions().keySet());
        assertThat(armies).hasSize(11);
        int seed = 0;
        for (String a : armies) {
            for (String b : armies) {
                Node scenario = LIBRARY.encounter("spqr", a, b, regions.get(++seed % regions.size()));
                Setup setup = LIBRARY.open(scenario, null).stage(seed).setup();
                assertThat(RandomPlay.fight(setup, BotKind.DRILL, seed).verdict())
                        .isNotNull();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void alwaysBiddingNothingOrEverythingLosesToDrill(boolean everything) {
        Setup setup = Drills.scenario("spqr-mirror").stage(0).setup();
        int lead = 0;
        for (int seed = 0; seed < 300; seed++) {
            Side bidder = Side.BOTH.get(seed % 2);
            TableBattle<?> battle = setup.open(new SeededDice(seed));
            List<Seat> seats =
                    List.of(new Seat(setup, Side.A, BotKind.DRILL, seed), new Seat(setup, Side.B, BotKind.DRILL, seed));
            battle.start();
            for (Decision decision = battle.decision(); decision != null; decision = battle.decision()) {
                Order order = seats.get(decision.side().ordinal()).choose(battle);
                boolean bids = decision.side() == bidder && order.aim() == Aim.BID;
                battle.submit(
                        bids ? order.with(everything ? decision.amounts().get(0).max() : 0) : order);
            }
            Side winner = battle.verdict().winner();
            lead += winner == null ? 0 : winner == bidder ? -1 : 1;
        }
        assertThat(lead).as("drill's wins less its losses").isGreaterThan(20);
    }

    @Test
    void aTribalChargeIsDangerousAtFirstAndThenFades() {
        String tribe = "melee a.type=tribal-foot a.unformed=true b.type=legionaries ";
        assertThat(edge(tribe + "a.charging=true first-round=true")).isGreaterThan(0.2);
        assertThat(edge(tribe)).isZero();
        assertThat(edge("melee a.type=legionaries b.type=tribal-foot b.unformed=true"))
                .isGreaterThan(0.2);
    }

    /** The attacker's chance of winning a round, less the defender's. */
    private static double edge(String melee) {
        return Drills.odds(Drills.rulebook("spqr"), melee).entrySet().stream()
                .filter(chance -> !chance.getKey().equals("hold"))
                .map(chance -> BigFraction.parse(chance.getValue())
                        .multiply(chance.getKey().startsWith("b") ? 1 : -1))
                .reduce(BigFraction.ZERO, BigFraction::add)
                .doubleValue();
    }

    @Test
    void horseArchersWearDownUnsupportedFoot() {
        Fixture fixture = LIBRARY.open(Yaml.parse("test.yaml", """
                ruleset: spqr
                title: Test
                sides:
                  a:
                    leaders: [{name: Surena, with: Horse}]
                    units: [{name: Horse, type: light-horse, bases: 8, files: 8, at: [15, 5]}]
                  b:
                    leaders: [{name: Crassus, with: Foot}]
                    units: [{name: Foot, type: legionaries, bases: 8, files: 8, armoured: true, at: [15, 15]}]
                """), null);
        long wins = IntStream.range(0, 60)
                .filter(seed -> Seat.fight(fixture.stage(seed).setup(), BotKind.DRILL, BotKind.DRILL, seed)
                                .verdict()
                                .winner()
                        == Side.A)
                .count();
        assertThat(wins).as("wins of 60, against armoured legionaries").isGreaterThan(20);
    }

    @ParameterizedTest
    @ValueSource(ints = {40, 80, 120})
    void anyBaseSizePlaysTheSame(int width) {
        TableBattle<?> usual = afterThreeTurns(60);
        TableBattle<?> other = afterThreeTurns(width);
        for (Stand piece : usual.pieces()) {
            Point there = other.table().centre(piece);
            assertThat(usual.table()
                            .centre(piece)
                            .distanceTo(Point.near(there.x() * 60.0 / width, there.y() * 60.0 / width)))
                    .as(piece.toString())
                    .isLessThan(3 * Box.MM);
        }
    }

    private static TableBattle<?> afterThreeTurns(int width) {
        Node house = Yaml.parse("house.yaml", "{ruleset: spqr, table: {unit-mm: " + width + "}}");
        Setup setup =
                LIBRARY.open(LIBRARY.scenario("spqr-mirror"), house).stage(0).setup();
        TableBattle<?> battle = setup.open(new SeededDice(1));
        Seat a = new Seat(setup, Side.A, BotKind.DRILL, 1);
        Seat b = new Seat(setup, Side.B, BotKind.DRILL, 1);
        battle.start();
        while (battle.turn() <= 3) {
            battle.submit(battle.decision().side().of(a, b).choose(battle));
        }
        return battle;
    }
}
