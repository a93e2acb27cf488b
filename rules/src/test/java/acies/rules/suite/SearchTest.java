package acies.rules.suite;

import static org.assertj.core.api.Assertions.assertThat;

import acies.bots.BotKind;
import acies.bots.Seat;
import acies.engine.dice.SeededDice;
import acies.engine.play.Aim;
import acies.engine.play.Order;
import acies.engine.state.Side;
import acies.record.library.Library;
import acies.table.game.Ruleset;
import acies.table.game.Setup;
import acies.table.game.TableBattle;
import acies.table.geometry.Box;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SearchTest {
    private static Setup mirror(String ruleset) {
        return Drills.scenario(ruleset + "-mirror").stage(0).setup();
    }

    static List<String> rulesets() {
        return Library.standard().rulesets().stream().map(Ruleset::id).toList();
    }

    private static TableBattle<?> fight(Setup setup, Seat searcher, long seed) {
        TableBattle<?> battle = setup.open(new SeededDice(seed));
        Seat drill = new Seat(setup, Side.B, BotKind.DRILL, seed);
        battle.start();
        while (!battle.isOver()) {
            battle.submit(battle.decision().side().of(searcher, drill).choose(battle));
            RandomPlay.checkPlaces(battle);
        }
        return battle;
    }

    @ParameterizedTest
    @MethodSource("rulesets")
    void aGameIsTheSameOnOneCoreAndOnAll(String ruleset) {
        Setup setup = mirror(ruleset);
        TableBattle<?> alone = fight(setup, new Seat(setup, Side.A, BotKind.SEARCH_EASY, 1), 1);
        TableBattle<?> live = fight(setup, new Seat(setup, Side.A, BotKind.SEARCH_EASY, 1, Duration.ofHours(1)), 1);
        assertThat(live.signature()).isEqualTo(alone.signature());
    }

    @Test
    void itBeatsDrillAtHoplitesEvenWhenEasy() {
        Setup setup = mirror("hoplite");
        assertThat(IntStream.range(0, 10)
                        .filter(seed -> fight(setup, new Seat(setup, Side.A, BotKind.SEARCH_EASY, seed), seed)
                                        .verdict()
                                        .winner()
                                == Side.A)
                        .count())
                .isGreaterThanOrEqualTo(7);
    }

    @Test
    void itDeploysDifferentlyFromGameToGameAndSaysWhatItIsTrying() {
        Library library = Library.standard();
        Setup setup = library.open(library.encounter("hoplite", "spartan", "theban", "greece"), null)
                .stage(1)
                .setup();
        Set<List<Box>> arrays = new HashSet<>();
        for (int seed = 0; seed < 4; seed++) {
            TableBattle<?> battle = setup.open(new SeededDice(1));
            Seat search = new Seat(setup, Side.A, BotKind.SEARCH_EASY, seed);
            Seat hold = new Seat(setup, Side.B, BotKind.HOLD, 1);
            battle.start();
            while (search.intent().isEmpty()) {
                Order order = battle.decision().side().of(search, hold).choose(battle);
                if (search.intent().isEmpty()) {
                    battle.submit(order);
                }
            }
            assertThat(search.intent()).contains(" are to ");
            arrays.add(battle.table().boxes(battle.table().army(Side.A)));
        }
        assertThat(arrays).hasSizeGreaterThan(1);
    }

    @Test
    void itsBidsVaryAndOweNothingToTheEnemysBid() {
        Setup setup = mirror("spqr");
        Set<Integer> bids = new HashSet<>();
        RandomPlay.fight(setup, BotKind.DRILL, 2, null, (battle, order) -> {
            if (order.aim() != Aim.BID || battle.decision().side() != Side.A) {
                return;
            }
            for (int seed = 0; seed < 6; seed++) {
                int answer = answer(setup, battle, order.with(0), seed);
                assertThat(answer(
                                setup,
                                battle,
                                order.with(battle.decision().amounts().get(0).max()),
                                seed))
                        .isEqualTo(answer);
                bids.add(answer);
            }
        });
        assertThat(bids).hasSizeGreaterThan(2);
    }

    private static int answer(Setup setup, TableBattle<?> battle, Order bid, long seed) {
        TableBattle<?> trial = setup.open(new SeededDice(3));
        trial.restore(battle.state());
        trial.submit(bid);
        return new Seat(setup, Side.B, BotKind.SEARCH, seed).choose(trial).amount();
    }

    @Test
    void itStepsBackOrAsideWhereALineIsDressed() {
        Setup setup = mirror("simon-ancients");
        List<Order> dressings = new ArrayList<>();
        RandomPlay.fight(setup, BotKind.SEARCH_EASY, 1, null, (battle, order) -> {
            if (order.aim() == Aim.FORMATION) {
                dressings.add(order);
            }
        });
        assertThat(dressings)
                .isNotEmpty()
                .allSatisfy(order -> assertThat(order.legs()).hasSize(1));
    }

    @Test
    void whatItSaysGivesNoUnitTwoTasks() {
        Setup setup = mirror("spqr");
        TableBattle<?> battle = setup.open(new SeededDice(1));
        Seat search = new Seat(setup, Side.A, BotKind.SEARCH_EASY, 1);
        Seat drill = new Seat(setup, Side.B, BotKind.DRILL, 1);
        for (battle.start(); !battle.isOver(); ) {
            battle.submit(battle.decision().side().of(search, drill).choose(battle));
            assertThat(search.intent().replaceAll(" are to [^.]*\\. ?", ", ").split(", | and "))
                    .filteredOn(name -> !name.endsWith(" others"))
                    .doesNotHaveDuplicates();
        }
    }
}
