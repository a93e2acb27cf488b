package acies.rules.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import acies.engine.state.Side;
import acies.table.troops.Stand;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ScythesTest {
    private static final String CHARIOT =
            "{name: Chariot, type: scythed-chariots, at: [20, 12]}, {name: Rest, type: cavalry, at: [60, 4]}";

    private static Skirmish strike(String keys, int attacker, int defender) {
        Skirmish game = new Skirmish(CHARIOT, "{name: Line, type: heavy-infantry, " + keys + ", at: [20, 20]}");
        game.load(attacker, defender).charge("Chariot", game.all("Line").get(2));
        assertThat(game.phase()).isEqualTo("a: Move and charge");
        assertThat(game.has(game.one("Chariot"))).isFalse();
        assertThat(game.battle().tactics().peril(Side.A)).isZero();
        assertThat(game.all("Line")).allMatch(game::has);
        return game;
    }

    private static List<Double> fronts(Skirmish game) {
        return game.all("Line").stream().map(game::north).toList();
    }

    @Test
    void aThwartedChariotIsSpentForNothing() {
        assertThat(fronts(strike("bases: 5", 3, 3))).containsOnly(20.0);
    }

    /** The struck company goes back one base depth; those at its corners must then clear it as well. */
    @Test
    void eachCompanyTouchedCornersIncludedDropsBackUntilItIsAlone() {
        assertThat(fronts(strike("bases: 5", 4, 3))).containsExactly(20.0, 23.3, 21.7, 23.3, 20.0);
    }

    @Test
    void thoseBehindDropBackToo() {
        Skirmish game = strike("bases: 10, ranks: 2", 4, 3);
        List<Stand> line = game.all("Line");
        for (int file = 1; file <= 3; file++) {
            assertThat(game.north(line.get(file))).isGreaterThan(20).isLessThan(game.north(line.get(file + 5)));
            assertThat(game.battle().table().within(line.get(file), 0, Side.B)).isEmpty();
            assertThat(game.battle().table().within(line.get(file + 5), 0, Side.B))
                    .isEmpty();
        }
        assertThat(Stream.of(0, 4, 5, 9).map(line::get).map(game::north)).containsExactly(20.0, 20.0, 21.6, 21.6);
    }

    @Test
    void theTablesEdgeStopsThemAndKillsNobody() {
        Skirmish game = new Skirmish(
                CHARIOT.replace("[20, 12]", "[20, 40]"), "{name: Line, type: archers, bases: 3, at: [20, 46]}");
        game.load(6, 1).charge("Chariot", game.all("Line").get(1));
        assertThat(fronts(game)).containsOnly(46.4);
    }

    private static Skirmish shotAt(int... dice) {
        Skirmish game = new Skirmish(
                "{name: Bows, type: crossbows, bases: 3, at: [20, 12]}",
                "{name: Chariot, type: scythed-chariots, at: [20, 20]}, {name: Line, type: cavalry, bases: 3, at: [20, 26]}");
        game.done();
        game.load(dice).battle().submit(game.order("shoot", game.all("Bows")).at(game.one("Chariot")));
        assertThat(game.phase()).isEqualTo("b: Move and charge");
        assertThat(game.has(game.one("Chariot"))).isFalse();
        return game;
    }

    @Test
    void oneThatIsHitBoltsAtItsOwnSideOnOneToThree() {
        Skirmish game = shotAt(5, 1, 1, 3, 6, 1);
        assertThat(fronts(game)).containsExactly(26.0, 27.7, 26.0);
        assertThat(game.all("Bows").stream().map(game::north)).containsOnly(12.0);
    }

    @Test
    void otherwiseItBoltsStraightAhead() {
        Skirmish game = shotAt(5, 1, 1, 4, 6, 1);
        assertThat(fronts(game)).containsOnly(26.0);
        assertThat(game.all("Bows").stream().map(game::north)).containsExactly(12.0, 10.3, 12.0);
    }

    @Test
    void withTheRuleOffTheyFightAsChariots() {
        Skirmish game = new Skirmish(
                CHARIOT,
                "{name: Line, type: archers, at: [20, 20]}",
                "rules: {command: {range: 100}, switches: {scythes: false}}");
        game.charge("Chariot", game.one("Line"));
        game.load(4, 4, 1).done();
        assertThat(List.of(game.has(game.one("Chariot")), game.has(game.one("Line"))))
                .containsExactly(true, false);
    }
}
