package acies.app;

import static org.assertj.core.api.Assertions.assertThat;

import acies.bots.BotKind;
import acies.bots.Seat;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.dice.SeededDice;
import acies.engine.play.Order;
import acies.engine.play.Verdict;
import acies.engine.state.Side;
import acies.record.library.Library;
import acies.table.game.Ruleset;
import acies.table.game.Setup;
import acies.table.game.TableBattle;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Kinds of fault that similar programs have had, and that need every module to test. */
class KnownFaultsTest {
    private static final Library LIBRARY = Library.standard();

    static Stream<String> rulesets() {
        return LIBRARY.rulesets().stream().map(Ruleset::id);
    }

    private static Setup encounter(String ruleset, int seed) {
        List<String> armies = LIBRARY.armies(ruleset);
        List<String> regions =
                List.copyOf(LIBRARY.rulebook(ruleset).tabletop().regions().keySet());
        Map<String, Object> sides = Map.of(
                "a", Map.of("army", armies.get(seed % armies.size())),
                "b", Map.of("army", armies.get((seed + 1) % armies.size())));
        Node scenario = Node.of(
                Place.NOWHERE,
                Map.of(
                        "ruleset",
                        ruleset,
                        "title",
                        "Encounter",
                        "region",
                        regions.get(seed % regions.size()),
                        "sides",
                        sides));
        return LIBRARY.open(scenario, null).stage(seed).setup();
    }

    @ParameterizedTest
    @MethodSource("rulesets")
    void aBotWithNoTimeToThinkStillFinishesItsBattle(String ruleset) {
        Setup setup = encounter(ruleset, 1);
        TableBattle<?> battle = setup.open(new SeededDice(1));
        Seat hurried = new Seat(setup, Side.A, BotKind.SEARCH_HARD, 1, Duration.ZERO);
        Seat other = new Seat(setup, Side.B, BotKind.DRILL, 1);
        battle.start();
        for (int orders = 0; orders < 20_000 && !battle.isOver(); orders++) {
            Order order = battle.decision().side().of(hurried, other).choose(battle);
            assertThat(battle.check(order)).isNull();
            battle.submit(order);
        }
        assertThat(battle.isOver()).isTrue();
    }

    @ParameterizedTest
    @MethodSource("rulesets")
    void twoBotsComeToGripsAndFewBattlesLastUntilNight(String ruleset) {
        int battles = 24;
        long undecided = IntStream.range(0, battles)
                .mapToObj(seed -> Seat.fight(encounter(ruleset, seed), BotKind.DRILL, BotKind.DRILL, seed))
                .filter(battle -> battle.verdict().cause() == Verdict.Cause.NIGHTFALL)
                .count();
        assertThat(undecided).isLessThanOrEqualTo(battles / 3);
    }

    @ParameterizedTest
    @MethodSource("rulesets")
    void sightRangeAndContactAreTheSameFromBothEnds(String ruleset) {
        Set<Boolean> sights = new HashSet<>();
        for (int seed = 0; seed < 6; seed++) {
            Table<?> table = Seat.fight(encounter(ruleset, seed), BotKind.RUSH, BotKind.RANDOM, seed)
                    .table();
            for (Stand one : table.troops(Side.A)) {
                for (Stand other : table.troops(Side.B)) {
                    assertThat(between(table, one, other))
                            .as("seed %d: %s and %s", seed, one.id(), other.id())
                            .isEqualTo(between(table, other, one));
                    sights.add(table.sees(one, other));
                }
            }
        }
        assertThat(sights).containsExactlyInAnyOrder(true, false);
    }

    private static List<Object> between(Table<?> table, Stand from, Stand to) {
        return List.of(
                table.sees(from, to), table.distance(from, to), table.box(from).touches(table.box(to)));
    }
}
