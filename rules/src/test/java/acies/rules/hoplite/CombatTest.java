package acies.rules.hoplite;

import static org.assertj.core.api.Assertions.assertThat;

import acies.table.geometry.Facing;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CombatTest {
    /** The two start in contact, so the first pass fights a round. */
    private static Skirmish locked(String own, String foe, String... more) {
        return new Skirmish(Stream.concat(
                        Stream.of(Skirmish.unit("a", "Men", own, 70, 30), Skirmish.unit("b", "Foe", foe, 70, 30)),
                        Stream.of(more))
                .toArray(String[]::new));
    }

    /** Ten bases at ability 9, against ten that score so much less. */
    private static Skirmish wonBy(int difference, String... more) {
        return locked(
                Skirmish.foot("A9B", 10) + ", files: 10",
                Skirmish.foot("A" + (9 - difference / 10) + "B", 10) + ", files: 10",
                more);
    }

    @Test
    void aNarrowRoundPartsBothAndTheLoserTests() {
        Skirmish game = locked(Skirmish.foot("B8B", 5), Skirmish.HOPLITES).pass();
        assertThat(List.of(game.north("Men"), game.north("Foe"))).containsExactly(27.0, 33.0);
        assertThat(game.rolls("morale", "Foe").get(0)).containsEntry("pushed-back", "1");
        assertThat(game.until("b Moves").markers("Foe")).containsExactly("shaken1");
        assertThat(game.until("b Moves").markers("Foe"))
                .as("after a turn out of combat")
                .isEmpty();
    }

    @Test
    void underTheRulingOnlyADecisiveRoundIsLost() {
        Skirmish game = wonBy(10, "rules: {rulings: {lost-round: decisive}}").pass();
        assertThat(game.markers("Foe")).containsExactly("disorder");
        assertThat(game.markers("Men")).containsExactly("disorder");
        assertThat(game.rolls("morale", "Foe")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"20,33,33,10,disorder shaken1", "30,30,30,10,shaken1 hit1", "40,33,36,9,shaken1"})
    void resultsShortOfARout(int difference, double winner, double loser, int bases, String markers) {
        Skirmish game = wonBy(difference).pass();
        assertThat(List.of(game.north("Men"), game.north("Foe"))).containsExactly(winner, loser);
        assertThat(game.bases("Foe")).isEqualTo(bases);
        assertThat(game.markers("Foe")).containsExactly(markers.split(" ", -1));
    }

    @ParameterizedTest
    @CsvSource({"50,36,9", "60,38,8"})
    void theWorstResultsRoutTheLoser(int difference, double winner, int bases) {
        Skirmish game = wonBy(difference).pass();
        assertThat(game.north("Men")).isEqualTo(winner);
        assertThat(game.bases("Foe")).isEqualTo(bases);
        assertThat(game.markers("Foe")).contains("rout");
    }

    @ParameterizedTest
    @CsvSource({"1.3,4", "1.1,5"})
    void aSliverOfABaseDoesNotFight(double offset, String bases) {
        Skirmish game = new Skirmish(
                        Skirmish.unit("a", "Men", Skirmish.HOPLITES, 70, 30),
                        Skirmish.unit("b", "Foe", Skirmish.HOPLITES, 70 + offset, 30))
                .pass();
        assertThat(game.rolls("melee", "Men").get(0))
                .containsEntry("a.bases", bases)
                .containsEntry("b.bases", bases);
    }

    @Test
    void aStaggeredLineIsSeveralCombatsInWhichEveryTouchingBaseFights() {
        Skirmish game = new Skirmish(
                        Skirmish.unit("a", "Left", Skirmish.HOPLITES, 60, 30),
                                Skirmish.unit("a", "Right", Skirmish.HOPLITES, 67.9, 30),
                        Skirmish.unit("b", "West", Skirmish.HOPLITES, 63.15, 30),
                                Skirmish.unit("b", "East", Skirmish.HOPLITES, 71.05, 30))
                .pass();
        assertThat(game.rolls("melee", "Left").get(0))
                .containsEntry("a.bases", "3")
                .containsEntry("b.bases", "5")
                .doesNotContainKey("a2.bases");
        assertThat(game.rolls("melee", "East").get(0))
                .containsEntry("a.bases", "5")
                .containsEntry("b.bases", "3");
    }

    @Test
    void aResultAppliesToAllAndTheLargestLosesTheBase() {
        Skirmish game = new Skirmish(
                        Skirmish.unit("a", "Men", Skirmish.foot("A9B", 5), 70, 30),
                        Skirmish.unit("b", "Small", Skirmish.foot("A1B", 2), 67.62, 30),
                        Skirmish.unit("b", "Large", Skirmish.foot("A1B", 3), 71.58, 30))
                .pass();
        assertThat(List.of(game.bases("Small"), game.bases("Large"))).containsExactly(2, 2);
        assertThat(List.of(game.north("Small"), game.north("Large"))).containsExactly(36.0, 36.0);
    }

    @Test
    void theLowerUnitFightsUpTheSlopeAndRearRanksAreCounted() {
        Skirmish game = locked(
                        Skirmish.foot("B7B", 12) + ", files: 5",
                        Skirmish.HOPLITES,
                        "terrain: [{kind: hill, at: [70, 36], size: [20, 16]}]")
                .pass();
        assertThat(game.rolls("melee", "Men").get(0))
                .containsEntry("a.upslope", "true")
                .containsEntry("b.upslope", "false")
                .containsEntry("a.rear", "7");
    }

    @Test
    void fallingBackDoesNotClearFatigue() {
        Skirmish game = locked(Skirmish.foot("B8B", 5), Skirmish.HOPLITES)
                .pass()
                .attack("Foe", "Men")
                .pass()
                .pass();
        assertThat(game.rolls("morale", "Foe"))
                .last()
                .satisfies(keys -> assertThat(keys).containsEntry("rounds", "2").containsEntry("pushed-back", "2"));
    }

    @Test
    void troopsTakenOnlyFromBehindTurnToFace() {
        Skirmish game = new Skirmish(
                        Skirmish.unit("a", "Men", Skirmish.foot("B6B", 5), 70, 30),
                        Skirmish.unit("b", "Foe", Skirmish.HOPLITES + ", facing: 0", 70, 31.575))
                .pass();
        assertThat(game.box("Foe").facing()).isEqualTo(Facing.HALF);
    }
}
