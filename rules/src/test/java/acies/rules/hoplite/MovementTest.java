package acies.rules.hoplite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import acies.engine.play.Order;
import acies.engine.play.Verdict;
import acies.table.geometry.Facing;
import acies.table.move.Wish;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MovementTest {
    private static Skirmish alone(String keys, String... more) {
        return new Skirmish(Stream.concat(Stream.of(Skirmish.unit("a", "Men", keys, 70, 20)), Stream.of(more))
                .toArray(String[]::new));
    }

    @ParameterizedTest
    @CsvSource({"close-infantry,26", "normal-infantry,27", "open-infantry,28", "close-cavalry,32", "open-cavalry,36"})
    void eachTypeHasItsMoveAndOnlyOne(String type, double reached) {
        Skirmish game = alone("class: B2B, bases: 2, type: " + type);
        game.give("Men", Wish.to(game.at(70, 70)));
        assertThat(game.north("Men")).isEqualTo(reached);
        assertThat(game.solve("Men", Wish.to(game.at(70, 70))).refusal()).contains("had their move");
    }

    @Test
    void roughGroundHalvesTheMove() {
        Skirmish game = alone(Skirmish.HOPLITES, "terrain: [{kind: rough, at: [70, 20], size: [30, 30]}]");
        assertThat(game.give("Men", Wish.to(game.at(70, 70))).north("Men")).isEqualTo(23);
    }

    @ParameterizedTest
    @CsvSource({"A,4.5", "B,3", "C,1.5", "D,0"})
    void aWheelTakesAShareOfTheTurnByTraining(String training, double left) {
        Skirmish game = alone(Skirmish.foot("B7" + training, 5)).give("Men", Wish.face(Facing.QUARTER));
        assertThat(game.box("Men").facing()).isEqualTo(Facing.QUARTER);
        Order onward =
                game.solve("Men", Wish.to(game.box("Men").point(1_000_000, 0))).order();
        assertThat(
                        onward == null
                                ? 0
                                : game.battle
                                        .scenario()
                                        .scale()
                                        .in(onward.legs().get(0).length()))
                .isCloseTo(left, within(0.01));
    }

    @Test
    void doublingFilesHalvesTheFrontAndTurningMakesAColumn() {
        Skirmish game = alone(Skirmish.foot("B7B", 6)).take("Men", "Double files to 3 bases wide");
        assertThat(List.of(game.box("Men").width(), game.box("Men").depth())).containsExactly(120_000, 80_000);
        assertThat(game.north("Men")).isEqualTo(20);
        game.take("Men", "Turn right");
        assertThat(List.of(game.box("Men").width(), game.box("Men").facing())).containsExactly(80_000, Facing.QUARTER);
        assertThat(game.offers("Men")).isEmpty();
    }

    @Test
    void onlyTroopsWhoseListAllowsItChangeOrder() {
        assertThat(alone(Skirmish.ARCHERS).offers("Men")).doesNotContain("Rank up into normal order");
        Skirmish game = alone(Skirmish.ARCHERS + ", changes-order: true").take("Men", "Rank up into normal order");
        assertThat(game.give("Men", Wish.to(game.at(70, 70))).north("Men")).isEqualTo(23.5);
        assertThat(game.battle.appearance().look(game.piece("Men")).loose()).isFalse();
    }

    @Test
    void aMoveStopsShortOfTheEnemy() {
        Skirmish game = alone(Skirmish.HOPLITES, Skirmish.unit("b", "Foe", Skirmish.HOPLITES, 70, 25))
                .until("a Moves");
        assertThat(game.attack("Men", "Foe").north("Men")).isEqualTo(24);
    }

    @ParameterizedTest
    @CsvSource({"open-infantry,26", "close-infantry,21.4"})
    void troopsPassThroughOpenOrderOnly(String friend, double reached) {
        Skirmish game =
                alone(Skirmish.HOPLITES, Skirmish.unit("a", "Friend", "class: B2B, bases: 2, type: " + friend, 70, 23));
        assertThat(game.give("Men", Wish.to(game.at(70, 70))).north("Men")).isEqualTo(reached);
    }

    @Test
    void theWholeLineAdvancesAtThePaceOfTheSlowest() {
        Skirmish game = alone(Skirmish.HOPLITES, Skirmish.unit("a", "Archers", Skirmish.ARCHERS, 70, 23))
                .take("", "Advance the whole line");
        assertThat(List.of(game.north("Men"), game.north("Archers"))).containsExactly(26.0, 29.0);
    }

    @Test
    void nightFallsOnADraw() {
        Skirmish game = alone(Skirmish.HOPLITES);
        while (!game.battle.isOver()) {
            game.pass();
        }
        assertThat(game.battle.verdict()).isEqualTo(new Verdict(null, Verdict.Cause.NIGHTFALL));
        assertThat(game.battle.turn()).isEqualTo(20);
    }

    @Test
    void underTheRulingTheSidesDiceEveryTurn() {
        Skirmish game = alone(Skirmish.HOPLITES, "rules: {rulings: {turn-order: each-turn}}")
                .pass()
                .load(1, 6)
                .pass();
        assertThat(game.battle.turn() + game.asks()).isEqualTo("2b Moves");
    }
}
