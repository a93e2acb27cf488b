package acies.rules.hoplite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import acies.engine.data.BadInput;
import acies.engine.procedure.Line;
import acies.engine.procedure.Resolution;
import acies.record.library.Rulebook;
import acies.rules.suite.Drills;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeleeTest {
    private static final Rulebook RULES = Drills.rulebook("hoplite");
    private static final List<String> TARGETS = List.of(
            "b.type=close-infantry b.armoured=true",
            "b.type=close-infantry",
            "b.type=close-cavalry b.armoured=true",
            "b.type=close-cavalry");
    private static final String HOPLITES = "a.type=close-infantry a.class=B5B a.bases=5 b.class=B4B b.bases=5 ";

    /** With training B, a 3 adds nothing. */
    private static int factor(String keys) {
        return Drills.totals(Drills.resolve(RULES, "melee " + keys, 3, 3)).get(0);
    }

    private static List<Integer> scores(Resolution<?> resolution) {
        return resolution.lines().stream()
                .filter(line -> line.rule().text().equals("score"))
                .map(Line::value)
                .toList();
    }

    @Test
    void theWorkedExampleScores75Against45() {
        Resolution<?> round = Drills.resolve(
                RULES,
                "melee a.type=close-infantry a.class=A9A a.bases=5 b.type=close-infantry b.class=B7B b.bases=5 b.unshielded=true b.pushed-back=true",
                4,
                5);
        assertThat(Drills.totals(round)).containsExactly(15, 9);
        assertThat(scores(round)).containsExactly(75, 45);
        assertThat(round.outcome().id()).isEqualTo("a:30-39");
    }

    @ParameterizedTest
    @CsvSource({
        "infantry,9,9,10,6,7",
        "infantry,8,8,9,6,7",
        "infantry,7,7,8,6,6",
        "infantry,6,6,7,5,6",
        "infantry,5,5,6,5,5",
        "infantry,4,4,5,4,4",
        "infantry,3,3,4,3,3",
        "infantry,2,2,3,2,2",
        "infantry,1,1,2,1,1",
        "cavalry,4,6,7,8,9",
        "cavalry,3,5,6,7,8",
        "cavalry,2,4,5,6,7",
        "cavalry,1,3,4,5,6"
    })
    void factorTables(String arm, int ability, int first, int second, int third, int fourth) {
        assertThat(TARGETS.stream()
                        .map(target -> factor("a.type=close-" + arm + " a.class=B" + ability
                                + "B a.bases=1 b.class=B1B b.bases=1 " + target)))
                .containsExactly(first, second, third, fourth);
    }

    @ParameterizedTest
    @CsvSource({"A,-1 0 0 1 1 2", "B,-1 -1 0 0 1 1", "C,-2 -1 -1 0 0 1", "D,-2 -2 -1 0 0 1"})
    void randomFactor(String training, String row) {
        String keys = "melee a.type=close-infantry a.class=B5" + training + " a.bases=1 b.class=B1B b.bases=1 "
                + TARGETS.get(0);
        assertThat(IntStream.rangeClosed(1, 6)
                        .mapToObj(face -> ""
                                + (Drills.totals(Drills.resolve(RULES, keys, face, 1))
                                                .get(0)
                                        - 5)))
                .containsExactly(row.split(" ", -1));
    }

    @ParameterizedTest
    @CsvSource({
        "b.type=close-infantry b.armoured=true b.unshielded=true,6",
        "b.type=close-infantry b.unshielded=true,8",
        "b.type=close-infantry a.shieldless-side=true,8",
        "b.type=open-infantry a.shieldless-side=true,6",
        "b.type=close-cavalry b.unshielded=true,5",
        "b.type=close-cavalry b.horse-armour=true,4",
        "b.type=close-infantry b.pushed-back=true,8",
        "b.type=close-infantry b.helpless=true,9",
        "b.type=close-infantry a.disorganised=true,4",
        "b.type=close-infantry a.upslope=true a.disorganised=true,2"
    })
    void modifiers(String keys, int factor) {
        assertThat(factor(HOPLITES + keys)).isEqualTo(factor);
    }

    @ParameterizedTest
    @CsvSource({"close,open-cavalry,8", "close,open-infantry,7", "open,open-infantry,4", "close,normal-infantry,4"})
    void onlyCloseHorseRidesDownOpenOrder(String order, String enemy, int factor) {
        assertThat(factor("a.type=" + order + "-cavalry a.class=B1B a.bases=1 b.class=B1B b.bases=1 b.type=" + enemy))
                .isEqualTo(factor);
    }

    @Test
    void aFactorIsNeverBelowZero() {
        assertThat(factor("a.type=open-infantry a.class=D1B a.bases=2 a.upslope=true b.class=B1B b.bases=1 "
                        + TARGETS.get(0)))
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "1,1,1-9",
        "9,1,1-9",
        "5,2,10-19",
        "1,19,10-19",
        "5,4,20-29",
        "1,29,20-29",
        "5,6,30-39",
        "3,13,30-39",
        "5,8,40-49",
        "7,7,40-49",
        "5,10,50-59",
        "2,29,50-59",
        "6,10,60+"
    })
    void bandsOfTheDifference(int ability, int bases, String band) {
        // The helpless score nothing, so without the +3 against them the difference is ability times bases.
        Rulebook plain = Drills.house("ruleset: hoplite\ncombat: {modifiers: {enemy-helpless: 0}}");
        String keys = "melee b.type=close-infantry b.class=B" + ability + "B b.bases=" + bases
                + " a.type=close-infantry a.armoured=true a.class=A9A a.bases=5 a.helpless=true";
        assertThat(Drills.outcome(plain, keys, 6, 3)).isEqualTo("b:" + band);
    }

    @Test
    void equalLinesNeverDifferByTwenty() {
        assertThat(
                        Drills.odds(
                                RULES,
                                "melee a.type=close-infantry a.class=B7B a.bases=5 b.type=close-infantry b.class=B7B b.bases=5"))
                .isEqualTo(Map.of("a:10-19", "1/9", "a:1-9", "2/9", "even", "1/3", "b:1-9", "2/9", "b:10-19", "1/9"));
    }

    @Test
    void severalUnitsAddTheirScoresEachAgainstItsOwnEnemy() {
        Resolution<?> round = Drills.resolve(
                RULES,
                "melee " + HOPLITES + TARGETS.get(0)
                        + " a2.type=close-infantry a2.class=B9B a2.bases=2 a2.against=2 b2.type=close-cavalry b2.class=B1B b2.bases=1",
                3,
                3,
                3,
                3);
        assertThat(scores(round)).containsExactly(25, 14, 25, 4);
        assertThat(round.outcome().id()).isEqualTo("a:10-19");
    }

    @ParameterizedTest
    @CsvSource({"false,4,25", "true,4,35", "true,10,50", "true,20,50"})
    void deepFilesCountHalfUpToTheFrontageAgain(boolean on, int rear, int score) {
        Rulebook rules = Drills.house("ruleset: hoplite\nswitches: {deep-files: " + on + "}");
        assertThat(scores(Drills.resolve(rules, "melee " + HOPLITES + TARGETS.get(0) + " a.rear=" + rear, 3, 3))
                        .get(0))
                .isEqualTo(score);
    }

    @Test
    void aHouseModifierSeesBothUnits() {
        Rulebook rules = Drills.house(
                "ruleset: hoplite\ncombat: {modifiers: {spears: {value: 2, when: {type: close-infantry, enemy.type: close-cavalry}}}}");
        assertThat(Drills.totals(Drills.resolve(rules, "melee " + HOPLITES + "b.type=close-cavalry", 3, 3)))
                .containsExactly(7, 7);
    }

    @ParameterizedTest
    @CsvSource({"b.type=close-infantry b.horse-armour=true,only cavalry", "b.type=close-infantry a.against=2,only 1"})
    void impossibleFightsAreRefused(String keys, String cause) {
        assertThatThrownBy(() -> factor(HOPLITES + keys))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(cause);
    }

    @Test
    void anUnknownEffectIsRefused() {
        assertThatThrownBy(() -> Drills.house("ruleset: hoplite\ncombat: {results: {1-9: {lower: [explodes]}}}"))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("line 2", "unknown effect 'explodes'");
    }
}
