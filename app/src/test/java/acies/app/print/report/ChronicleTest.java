package acies.app.print.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import acies.app.print.map.Counter;
import acies.bots.BotKind;
import acies.bots.Seat;
import acies.engine.dice.Face;
import acies.engine.dice.SeededDice;
import acies.engine.dice.Seeds;
import acies.engine.play.Order;
import acies.engine.state.Side;
import acies.record.file.Yaml;
import acies.record.journal.Game;
import acies.record.journal.Happening;
import acies.record.journal.Throw;
import acies.record.library.Library;
import acies.record.library.Rulebook;
import acies.record.library.Staging;
import acies.table.game.Ruleset;
import acies.table.game.TableBattle;
import acies.table.troops.Stand;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ChronicleTest {
    private static final Library LIBRARY = Library.standard();

    static Stream<String> rulesets() {
        return LIBRARY.rulesets().stream().map(Ruleset::id);
    }

    /** The same battle is fought again, and watched at the first event of each turn. */
    @ParameterizedTest
    @MethodSource("rulesets")
    void eachTurnEndsWithThePiecesWhereTheBattleHadThem(String ruleset) {
        Staging staging =
                LIBRARY.open(LIBRARY.scenario(ruleset + "-mirror"), null).stage(1);
        Game game = Game.start(staging, 1, "drill", "drill");
        TableBattle<?> twin = staging.setup().open(new SeededDice(Seeds.dice(1)));
        Map<Integer, Map<Stand, Counter>> seen = new HashMap<>();
        twin.listen(event -> seen.put(twin.turn(), Counter.all(twin)));
        twin.start();
        List<Seat> seats = Side.BOTH.stream()
                .map(side -> new Seat(staging.setup(), side, BotKind.DRILL, 1))
                .toList();
        while (!game.battle().isOver()) {
            Order order = seats.get(game.battle().decision().side().ordinal()).choose(game.battle());
            game.give(order);
            twin.submit(order);
        }
        List<Turn> turns = Chronicle.turns(staging.setup().open(new SeededDice(0)), game.journal());
        assertThat(turns).hasSize(twin.turn() + 1);
        assertThat(turns.get(twin.turn()).after()).isEqualTo(Counter.all(twin));
        for (Turn turn : turns.subList(1, turns.size())) {
            assertThat(places(turn.after())).as("turn " + turn.number()).isEqualTo(places(seen.get(turn.number())));
        }
    }

    private static Map<String, String> places(Map<Stand, Counter> counters) {
        Map<String, String> places = new TreeMap<>();
        counters.forEach((piece, counter) ->
                places.put(piece.id(), counter.bases() + " at " + counter.box().centre()));
        return places;
    }

    @Test
    void luckIsMeasuredAgainstTheOddsOfEachRoll() {
        Rulebook rulebook = LIBRARY.rulebook("simon-ancients");
        Luck luck = new Luck(rulebook, List.of(), List.of(test("a", 20, 5), test("a", 20, 5), test("b", 80, 99)));
        // Two passes at 1 in 5 beat 96 tries in 100 and tie 4. A failure at 1 in 5 beats none and ties 20.
        assertThat(luck.fortune(Side.A).percentile()).isCloseTo(98, within(1));
        assertThat(luck.fortune(Side.B).percentile()).isCloseTo(10, within(2));
        assertThat(luck.rolls().get(0).chance()).isCloseTo(0.2, within(1e-9));
        assertThat(new Luck(rulebook, List.of(), List.of(test("a", 100, 50))).rolls())
                .isEmpty();
    }

    @Test
    void aRollThatTheRulesNowReadDifferentlyIsLeftOut() {
        Rulebook harsher = LIBRARY.rulebook("simon-ancients")
                .with(Yaml.parse("", "{ruleset: simon-ancients, morale: {modifiers: {an-inch: -30}}}"));
        Luck luck = new Luck(harsher, List.of(), List.of(test("a", 20, 5)));
        assertThat(luck.rolls()).isEmpty();
        assertThat(luck.unweighed()).isEqualTo(1);
    }

    private static Happening test(String side, int chance, int die) {
        Throw.Row row = new Throw.Row(side, "", "figure", "", "", "ours", die, List.of(new Face(100, die)));
        Map<String, String> situation =
                Map.of("level", Integer.toString(Math.min(100, chance + 1)), "distance", chance == 100 ? "0" : "1");
        Throw roll = new Throw("morale", "Morale", situation, List.of(row), die <= chance ? "pass" : "fail", "");
        return new Happening("roll", 1, side, List.of(), null, 0, "", roll, List.of());
    }
}
