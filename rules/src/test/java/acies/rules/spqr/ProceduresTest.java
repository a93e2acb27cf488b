package acies.rules.spqr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import acies.engine.data.BadInput;
import acies.record.library.Rulebook;
import acies.rules.suite.Drills;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProceduresTest {
    private static final Rulebook RULES = Drills.rulebook("spqr");
    private static final String TRIBAL_CHARGE =
            "melee a.type=tribal-foot a.grade=raw a.unformed=true a.charging=true b.type=legionaries first-round=true ";
    private static final String LEGIONS = "melee a.type=legionaries b.type=legionaries ";

    private static String outcome(String command, int... faces) {
        return Drills.outcome(RULES, command, faces);
    }

    private static List<Integer> totals(String command, int... faces) {
        return Drills.totals(Drills.resolve(RULES, command, faces));
    }

    @ParameterizedTest
    @CsvSource({
        "frontage=10 depth=1 officer=true, 6",
        "frontage=5 depth=2 officer=true, 1",
        "frontage=1 depth=1, 1",
        "frontage=3 depth=1, 1",
        "frontage=2 depth=1 officer=true, 1",
        "frontage=10 depth=1 unformed=true, 10",
        "frontage=5 depth=3 unformed=true officer=true, 5",
        "frontage=10 depth=1 officer=true without-tempo=true, 12",
        "frontage=2 depth=1 officer=true without-tempo=true, 2"
    })
    void anOrderCostsWhatTheTableSays(String keys, String cost) {
        assertThat(outcome("order-cost " + keys)).isEqualTo(cost);
    }

    @ParameterizedTest
    @CsvSource({
        "bases=20, 3, 8",
        "bases=19, 3, 7",
        "bases=20 quality=poor worried=true, 3, 6",
        "bases=20 quality=inspiring, 3, 9",
        "bases=20 quality=inspiring general-lost=true, 3, 7",
        "bases=1 quality=poor worried=true, 1, 0"
    })
    void aGeneralRollsHisTempoPoints(String keys, int die, String points) {
        assertThat(outcome("tempo " + keys, die)).isEqualTo(points);
    }

    @Test
    void theWorkedExampleOfShooting() {
        String two = "shoot shooter.type=archers target.type=light-horse target2.type=light-horse extra=1";
        assertThat(totals(two, 5, 3, 5)).containsExactly(9, 4, 6);
        assertThat(outcome(two, 5, 3, 5)).isEqualTo("halt-1,recoil-1");
        String one = "shoot shooter.type=archers target.type=light-horse";
        assertThat(totals(one, 1, 4)).containsExactly(5, 6);
        assertThat(outcome(one, 1, 4)).isEqualTo("none");
    }

    @ParameterizedTest
    @CsvSource({
        "1, 2, none, none",
        "1, 1, halt, halt",
        "2, 1, recoil-1, halt-1",
        "3, 1, recoil-1, halt-1",
        "4, 1, halt-1, recoil-1",
        "5, 1, halt-1, recoil-1",
        "6, 1, halt-2, recoil-2"
    })
    void theRangedTableUnderEachRuling(int shooter, int target, String printed, String exchanged) {
        String shot = "shoot shooter.type=archers target.type=light-horse";
        Rulebook other = Drills.house("{ruleset: spqr, rulings: {ranged-outcomes: exchanged}}");
        assertThat(outcome(shot, shooter, target)).isEqualTo(printed);
        assertThat(Drills.outcome(other, shot, shooter, target)).isEqualTo(exchanged);
    }

    @ParameterizedTest
    @CsvSource({
        "target.armoured=true, 7, 7",
        "target.cover=true, 7, 8",
        "target.defence=2, 7, 8",
        "target.shaken=1 target.terrain-shaken=1, 7, 4",
        "shooter.shaken=2, 5, 6",
        "extra=3, 7, 3"
    })
    void rangedModifiers(String keys, int shooter, int target) {
        assertThat(totals("shoot shooter.type=archers target.type=legionaries " + keys, 3, 3))
                .containsExactly(shooter, target);
    }

    @ParameterizedTest
    @CsvSource({"1, 5, falters", "1, 4, goes-in", "4, 1, goes-in", "5, 1, shakes"})
    void aChargeFaltersAtMinusFourAndShakesAtPlusFour(int a, int b, String result) {
        assertThat(outcome("charge a.type=legionaries b.type=legionaries", a, b))
                .isEqualTo(result);
    }

    @Test
    void gradesCountInACharge() {
        assertThat(totals(
                        "charge a.type=cavalry a.grade=veteran a.elite=true b.type=cavalry b.grade=raw b.elite=true b.shaken=true",
                        3,
                        3))
                .containsExactly(8, 4);
    }

    @Test
    void theWorkedExampleOfCloseCombat() {
        String veterans = TRIBAL_CHARGE + "b.grade=veteran";
        assertThat(totals(veterans, 5, 2)).containsExactly(8, 6);
        assertThat(outcome(veterans, 5, 2)).isEqualTo("b-recoils-1");
        assertThat(totals(veterans, 5, 5)).containsExactly(8, 9);
        assertThat(outcome(veterans, 5, 5)).isEqualTo("hold");
        String supported = TRIBAL_CHARGE
                + "support.type=tribal-foot support.grade=raw support.unformed=true support.charging=true support.elite=true";
        assertThat(totals(supported, 2, 1, 5)).containsExactly(5, 4, 9);
        assertThat(outcome(supported, 2, 1, 5)).isEqualTo("b-recoils-2");
    }

    @Test
    void theCloseCombatTable() {
        assertThat(Drills.odds(RULES, LEGIONS + "a.charging=true"))
                .isEqualTo(Map.of(
                        "b-routs",
                        "1/12",
                        "b-recoils-2",
                        "7/36",
                        "b-recoils-1",
                        "11/36",
                        "hold",
                        "1/3",
                        "a-recoils-1",
                        "1/12"));
    }

    @ParameterizedTest
    @CsvSource({
        "1, 4, 6, b-recoils-1",
        "1, 4, 5, a-recoils-1",
        "6, 4, 1, b-recoils-1",
        "4, 4, 1, hold",
        "6, 1, 3, b-recoils-2"
    })
    void aSupporterSavesOnlyByWinningAndNeverSuffers(int a, int b, int support, String result) {
        assertThat(outcome(LEGIONS + "support.type=legionaries", a, b, support)).isEqualTo(result);
    }

    @ParameterizedTest
    @CsvSource({
        "a.elite=true, 7",
        "a.elite=true a.terrain-shaken=1, 5",
        "a.unformed=true, 6",
        "a.unformed=true first-round=true, 5",
        "a.shaken=2, 4",
        "a.uphill=true a.leader=true a.following-up=true, 9",
        "a.flanked=true, 4",
        "a.column=true, 4",
        "a.armoured=true, 6"
    })
    void closeCombatModifiers(String keys, int total) {
        assertThat(totals(LEGIONS + keys, 3, 3)).containsExactly(total, 6);
    }

    @Test
    void pikesTakenInFlankLoseThree() {
        assertThat(totals("melee a.type=legionaries b.type=pike b.flanked=true", 3, 3))
                .containsExactly(6, 4);
    }

    @Test
    void aThirdLevelRoutsButTerrainLevelsNeverDo() {
        assertThat(outcome(LEGIONS + "b.shaken=2", 3, 3)).isEqualTo("b-routs");
        assertThat(outcome(LEGIONS + "b.terrain-shaken=2", 3, 3)).isEqualTo("b-recoils-1");
        assertThat(outcome("shoot shooter.type=archers target.type=legionaries target.shaken=2", 3, 3))
                .isEqualTo("rout");
    }

    @ParameterizedTest
    @CsvSource({"'', 4, rallies", "'', 3, fails", "grade=veteran leader=true, 2, rallies", "grade=raw, 4, fails"})
    void aBaseRalliesOnFour(String keys, int die, String result) {
        assertThat(outcome("rally " + keys, die)).isEqualTo(result);
    }

    @Test
    void armyMoraleCountsLightBasesAsHalfAndRollsOnlyWhenHopeless() {
        assertThat(outcome("army-morale bases=20 lost=2")).isEqualTo("confident");
        assertThat(outcome("army-morale bases=20 lost=3")).isEqualTo("worried");
        assertThat(outcome("army-morale bases=18 light=4 lost=1 light-lost=3")).isEqualTo("confident");
        assertThat(outcome("army-morale bases=20 lost=1 general-lost=true")).isEqualTo("worried");
        assertThat(Drills.odds(RULES, "army-morale bases=20 lost=6"))
                .isEqualTo(Map.of("hopeless", "2/3", "broken", "1/3"));
        assertThat(outcome("army-morale bases=20 lost=9")).isEqualTo("broken");
    }

    @Test
    void leadersAndDisputesGoByOneDie() {
        assertThat(Drills.odds(RULES, "leader-lost")).isEqualTo(Map.of("lost", "1/3", "safe", "2/3"));
        assertThat(outcome("dispute", 3)).isEqualTo("a");
        assertThat(outcome("dispute", 4)).isEqualTo("b");
    }

    @ParameterizedTest
    @CsvSource({
        "shoot shooter.type=pike target.type=pike, cannot shoot",
        "melee a.type=artillery b.type=pike, cannot attack",
        "melee a.type=pike b.type=pike b.charging=true, only the attacker",
        "melee a.type=pike b.type=pike a.charging=true a.column=true, column cannot charge",
        "army-morale bases=3 lost=4, more bases than"
    })
    void impossibleSituationsAreRefused(String command, String reason) {
        assertThatThrownBy(() -> outcome(command, 1, 1))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(reason);
    }

    @Test
    void theSmallestHouseRuleFileWorks() {
        Rulebook house = Drills.house("""
                ruleset: spqr
                close-combat:
                  modifiers:
                    charging: 1
                """);
        assertThat(Drills.totals(Drills.resolve(house, TRIBAL_CHARGE + "b.grade=veteran", 5, 2)))
                .containsExactly(7, 6);
    }

    @Test
    void anOwnerOfTheBookCanTypeInItsTables() {
        Rulebook book = Drills.house("""
                ruleset: spqr
                troops:
                  legionaries: {close-attack: 4}
                  camels: {like: cavalry, close-attack: 1}
                close-combat:
                  modifiers:
                    armoured: 1
                    smell: {value: -2, when: {type: cavalry, enemy.type: camels}}
                  outcomes: {0-2: hold, 3: recoils, 4-6: shaken-1, 7+: routs}
                ranged-combat:
                  outcomes: {0 or less: none, 1-2: recoil, 3+: halt-2}
                """);
        assertThat(Drills.outcome(book, LEGIONS, 3, 1)).isEqualTo("b-recoils");
        assertThat(Drills.outcome(book, LEGIONS + "a.armoured=true", 3, 1)).isEqualTo("b-shaken-1");
        assertThat(Drills.totals(Drills.resolve(book, "melee a.type=camels b.type=cavalry", 3, 3)))
                .containsExactly(4, 3);
        assertThat(Drills.outcome(book, "shoot shooter.type=archers target.type=pike", 3, 3))
                .isEqualTo("recoil");
    }

    @Test
    void aWrongCellIsNamed() {
        assertThatThrownBy(() -> Drills.house("{ruleset: spqr, close-combat: {outcomes: {6+: flees}}}"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("close-combat.outcomes.6+")
                .hasMessageContaining("'flees'");
    }
}
