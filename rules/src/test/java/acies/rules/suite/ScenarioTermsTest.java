package acies.rules.suite;

import static org.assertj.core.api.Assertions.assertThat;

import acies.bots.BotKind;
import acies.engine.data.Node;
import acies.engine.dice.SeededDice;
import acies.engine.play.Event;
import acies.engine.play.Verdict;
import acies.engine.state.Side;
import acies.record.file.Yaml;
import acies.record.library.Library;
import acies.table.game.Ruleset;
import acies.table.game.Setup;
import acies.table.game.TableBattle;
import acies.table.geometry.Box;
import acies.table.troops.Stand;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What any scenario may add to any ruleset: objectives, zones and reinforcements. */
class ScenarioTermsTest {
    private static final Library LIBRARY = Library.standard();

    static Stream<String> rulesets() {
        return LIBRARY.rulesets().stream().map(Ruleset::id);
    }

    /** Two small rolled armies on a bare table. */
    private static Node plain(String ruleset) {
        String army = "{army: " + LIBRARY.armies(ruleset).get(0) + ", size: 6}";
        String text = "{ruleset: " + ruleset + ", title: T, sides: {a: " + army + ", b: " + army + "}}";
        return LIBRARY.open(Yaml.parse("test", text), null).stage(1).source();
    }

    /** The same on a table so deep that they never meet. */
    private static Node apart(String ruleset) {
        return plain(ruleset).with("table", Map.of("width", 100, "depth", 800));
    }

    private static Setup setup(Node scenario) {
        return LIBRARY.open(scenario, null).stage(0).setup();
    }

    private static TableBattle<?> fight(Node scenario, String victory, BotKind bots, long seed) {
        return RandomPlay.fight(setup(scenario.with("victory", Yaml.parse("test", victory))), bots, seed);
    }

    /** An area that takes in side a's half of the table, and none of b's troops. */
    private static String homeOfA(Node scenario) {
        Node table = scenario.get("table");
        return "at: [" + table.get("width").number(0, 999) / 2 + ", 0], radius: "
                + table.get("depth").number(0, 999) / 3;
    }

    @ParameterizedTest
    @MethodSource("rulesets")
    void groundHeldForItsTurnsWins(String ruleset) {
        // Light troops that dash across the whole table would dispute it.
        Node scenario = withUnits(apart(ruleset), "b", units -> units.subList(0, 1));
        String victory = "objectives: [{kind: hold, name: 'the {camp}', turns: 2, " + homeOfA(scenario) + "}]";
        Setup setup = setup(scenario.with("victory", Yaml.parse("test", victory)));
        List<String> told = new ArrayList<>();
        TableBattle<?> battle = RandomPlay.fight(
                setup,
                BotKind.HOLD,
                1,
                event -> told.add(event instanceof Event.Happened it ? it.kind().template() : ""),
                (each, order) -> {});
        assertThat(battle.verdict()).isEqualTo(new Verdict(Side.A, Verdict.Cause.OBJECTIVE));
        assertThat(battle.turn()).isEqualTo(2);
        assertThat(told).contains("{side}: holding the (camp), turn 1 of 2.");
        assertThat(battle.scenario().story().briefing()).contains("for 2 turns running");
    }

    @ParameterizedTest
    @MethodSource("rulesets")
    void onlyItsOwnSideWinsByReachingGround(String ruleset) {
        Node scenario = plain(ruleset);
        String reach = "objectives: [{kind: reach, side: %s, " + homeOfA(scenario) + "}]";
        assertThat(fight(scenario, reach.formatted("a"), BotKind.HOLD, 1).turn())
                .isEqualTo(1);
        assertThat(fight(scenario, reach.formatted("b"), BotKind.HOLD, 1).turn())
                .isGreaterThan(1);
    }

    @ParameterizedTest
    @MethodSource("rulesets")
    void theDrillBotMarchesToGroundOnItsFlankAndHoldsIt(String ruleset) {
        Node scenario = withUnits(
                withUnits(apart(ruleset), "b", units -> units.subList(0, 1)),
                "a",
                units -> List.of(units.get(0).with("at", List.of(50, 50))));
        String victory = "objectives: [{kind: hold, side: a, at: [60, 54], radius: 2, turns: 3}]";
        // The dice may give it a general who drives it at the enemy, so it has several tries.
        assertThat(Stream.of(1, 2, 3)
                        .map(seed ->
                                fight(scenario, victory, BotKind.DRILL, seed).verdict()))
                .contains(new Verdict(Side.A, Verdict.Cause.OBJECTIVE));
    }

    @ParameterizedTest
    @MethodSource("rulesets")
    void theLossOfANamedUnitEndsTheBattle(String ruleset) {
        Node scenario = plain(ruleset);
        String name = scenario.get("sides")
                .get("b")
                .get("units")
                .items()
                .get(0)
                .get("name")
                .text();
        String victory = "objectives: [{kind: destroy, side: a, unit: " + name + "}]";
        TableBattle<?> battle =
                setup(scenario.with("victory", Yaml.parse("test", victory))).open(new SeededDice(1));
        battle.start();
        List<? extends Stand> unit =
                battle.table().troops(Side.B, piece -> piece.name().equals(name));
        unit.subList(1, unit.size()).forEach(battle.table()::remove);
        battle.judgeObjectives();
        assertThat(battle.isOver()).isFalse();
        battle.table().remove(unit.get(0));
        battle.judgeObjectives();
        assertThat(battle.verdict()).isEqualTo(new Verdict(Side.A, Verdict.Cause.OBJECTIVE));
    }

    @ParameterizedTest
    @MethodSource("rulesets")
    void nightfallMayBeGivenToASide(String ruleset) {
        Node scenario = apart(ruleset);
        // One unit each, so that not even missiles can decide it first.
        for (String side : List.of("a", "b")) {
            scenario = withUnits(scenario, side, units -> units.subList(0, 1));
        }
        assertThat(fight(scenario, "nightfall: b", BotKind.HOLD, 1).verdict())
                .isEqualTo(new Verdict(Side.B, Verdict.Cause.NIGHTFALL));
    }

    @ParameterizedTest
    @MethodSource("rulesets")
    void reinforcementsComeOnInTheirTurnEvenAWholeArmy(String ruleset) {
        Node scenario = withUnits(
                plain(ruleset),
                "b",
                units -> units.stream().map(unit -> unit.with("arrives", 2)).toList());
        for (BotKind bots : List.of(BotKind.DRILL, BotKind.RANDOM)) {
            TableBattle<?> end = RandomPlay.fight(setup(scenario), bots, 1, null, (battle, order) -> {
                if (battle.turn() < 2) {
                    assertThat(battle.table().troops(Side.B)).isEmpty();
                } else if (battle.turn() > 2) {
                    assertThat(battle.table().army(Side.B)).noneMatch(battle.table()::awaits);
                }
            });
            assertThat(end.turn()).isGreaterThan(2);
        }
    }

    @ParameterizedTest
    @MethodSource("rulesets")
    void aUnitWhosePlaceIsTakenComesOnBesideIt(String ruleset) {
        Node plain = plain(ruleset);
        List<Double> at = List.of(plain.get("table").get("width").number(0, 999) / 2, 12.0);
        Node scenario = withUnits(
                plain,
                "a",
                units -> List.of(
                        units.get(0).with("at", at),
                        units.get(0).with("at", at).with("name", "Late").with("arrives", 1)));
        RandomPlay.fight(setup(scenario), BotKind.HOLD, 1, null, (battle, order) -> {
            if (battle.turn() > 1) {
                assertThat(battle.table().army(Side.A)).noneMatch(battle.table()::awaits);
            }
        });
    }

    @ParameterizedTest
    @MethodSource("rulesets")
    void aSideDeploysInItsOwnZone(String ruleset) {
        Node scenario = withUnits(plain(ruleset), "a", units -> units.subList(0, 1));
        Node sides = scenario.get("sides");
        Node zoned = sides.get("a").with("zone", Yaml.parse("test", "{from: [14, 14], to: [1, 3]}"));
        TableBattle<?> battle =
                setup(scenario.with("sides", sides.with("a", zoned))).open(new SeededDice(1));
        battle.parade();
        Box zone = battle.zone(Side.A);
        assertThat(battle.scenario().scale().in(zone.width())).isCloseTo(13, Offset.offset(0.01));
        assertThat(battle.table().troops(Side.A))
                .isNotEmpty()
                .allMatch(piece -> zone.overlaps(battle.table().box(piece)));
    }

    private static Node withUnits(Node scenario, String side, UnaryOperator<List<Node>> change) {
        Node sides = scenario.get("sides");
        Node force = sides.get(side);
        return scenario.with(
                "sides",
                sides.with(
                        side,
                        force.with("units", change.apply(force.get("units").items()))));
    }
}
