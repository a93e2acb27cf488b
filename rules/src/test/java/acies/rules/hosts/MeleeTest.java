package acies.rules.hosts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import acies.engine.data.BadInput;
import acies.record.library.Rulebook;
import acies.rules.hosts.procedure.Contingent;
import acies.rules.hosts.procedure.Melee;
import acies.rules.suite.Drills;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeleeTest {
    private static final Rulebook RULES = Drills.rulebook("hosts");

    private static Rulebook house(String rules) {
        return Drills.house("ruleset: hosts\n" + rules);
    }

    /** The most hits that each side can roll, which is its dice where it can hit at all. */
    private static String dice(Rulebook rules, String keys) {
        List<String[]> hits = Drills.odds(rules, "melee " + keys).keySet().stream()
                .map(id -> id.split(":"))
                .toList();
        return IntStream.range(0, 2)
                .mapToObj(side -> ""
                        + hits.stream()
                                .mapToInt(pair -> Integer.parseInt(pair[side]))
                                .max()
                                .orElseThrow())
                .collect(Collectors.joining(":"));
    }

    @ParameterizedTest
    @CsvSource({
        "light-infantry, 1, false", "archers, 1, false", "crossbows, 1, false", "staff-slings, 1, false",
        "medium-infantry, 2, false", "heavy-infantry, 2, true", "light-cavalry, 1, false", "cavalry, 2, false",
        "chariots, 2, false", "heavy-cavalry, 2, true", "elephants, 3, true", "artillery, 1, false"
    })
    void eachTypeHasItsDiceAndWeight(String type, int dice, boolean heavy) {
        int[] fours = IntStream.generate(() -> 4).limit(2L * dice + 1).toArray();
        assertThat(Drills.outcome(RULES, "melee a.type=" + type + " a.stands=2 b.type=archers b.stands=1", fours))
                .isEqualTo(2 * dice + ":" + (heavy ? 0 : 1));
    }

    @ParameterizedTest
    @CsvSource({
        "b.type=cavalry, 3",
        "b.type=cavalry b.cover=true, 2",
        "b.type=heavy-cavalry, 2",
        "b.type=heavy-cavalry b.cover=true, 1",
        "b.type=heavy-cavalry b.special=cataphract, 1",
        "b.type=heavy-cavalry b.special=cataphract b.cover=true, 0"
    })
    void armourAndCoverEachTakeFromTheScore(String enemy, int hits) {
        assertThat(Drills.outcome(RULES, "melee a.type=cavalry a.stands=3 " + enemy, 1, 2, 3, 4, 5, 6, 1, 1))
                .isEqualTo(hits + ":0");
    }

    @ParameterizedTest
    @CsvSource({
        "b.type=archers, 6:1, 6:1",
        "b.type=archers a.charging=true, 9:1, 9:1",
        "b.type=archers b.charging=true, 9:1, 9:1",
        "b.type=archers a.charging=true b.charging=true, 9:1, 9:1",
        "b.type=cavalry a.charging=true, 9:2, 6:2",
        "b.type=cavalry b.charging=true, 6:2, 6:2",
        "b.type=elephants b.charging=true, 6:3, 6:3"
    })
    void theChargeDieGoesByTheRuling(String keys, String usual, String onlyAgainstInfantry) {
        Rulebook strict = house("rulings: {by-infantry: only-against-infantry}");
        for (String special : List.of("legion", "barbarian")) {
            String melee = "a.type=heavy-infantry a.stands=3 a.special=" + special + " " + keys;
            assertThat(dice(RULES, melee)).isEqualTo(usual);
            assertThat(dice(strict, melee)).isEqualTo(onlyAgainstInfantry);
        }
    }

    @Test
    void eachSpecialRuleIsSwitchedOffByItself() {
        String melee =
                "a.type=heavy-infantry a.special=legion a.charging=true b.type=medium-infantry b.special=barbarian";
        assertThat(dice(house("switches: {legion: false}"), melee)).isEqualTo("2:3");
        assertThat(dice(house("switches: {barbarian: false}"), melee)).isEqualTo("3:2");
        assertThat(Drills.oddsToFinish(
                        house("switches: {cataphract: false}"),
                        "melee a.type=archers b.type=heavy-cavalry b.special=cataphract"))
                .isEqualTo(Drills.oddsToFinish(RULES, "melee a.type=archers b.type=heavy-cavalry"));
        assertThat(dice(house("switches: {scythes: false}"), "a.type=scythed-chariots b.type=archers"))
                .isEqualTo("2:1");
    }

    @Test
    void aRankBehindAddsADieAndAFlankedCompanyRollsOnlyOne() {
        assertThat(dice(
                        RULES,
                        "a.type=medium-infantry a.stands=3 a.supported=2 b.type=elephants b.stands=2 b.flanked=1"))
                .isEqualTo("8:4");
        assertThat(
                        dice(
                                RULES,
                                "a.type=cavalry a.special=barbarian a.charging=true a.flanked=1 b.type=cavalry b.stands=2 b.busy=1"))
                .isEqualTo("1:2");
    }

    @Test
    void twoLeviesFightToTheFinishInThirds() {
        assertThat(Drills.oddsToFinish(RULES, "melee a.type=archers a.grade=levy b.type=archers b.grade=levy"))
                .isEqualTo(Map.of("a", "1/3", "neither", "1/3", "b", "1/3"));
    }

    /** Round one: a hits with 3/4 and b with 1/2, and the 1/8 in which both miss is then split in thirds. */
    @Test
    void theChargeDieCountsInTheFirstRoundOnly() {
        assertThat(
                        Drills.oddsToFinish(
                                RULES,
                                "melee a.type=archers a.grade=levy a.special=barbarian a.charging=true b.type=archers b.grade=levy"))
                .isEqualTo(Map.of("a", "5/12", "neither", "5/12", "b", "1/6"));
    }

    /** Archers cannot hit cataphracts in cover; two such cannot hit each other. */
    @Test
    void aFightInWhichNobodyCanHitIsAStalemate() {
        String armoured = " b.type=heavy-cavalry b.special=cataphract b.cover=true";
        assertThat(Drills.oddsToFinish(RULES, "melee a.type=archers" + armoured))
                .isEqualTo(Map.of("b", "1"));
        assertThat(Drills.oddsToFinish(RULES, "melee a.charging=true" + armoured.replace(" b.", " a.") + armoured))
                .isEqualTo(Map.of("stalemate", "1"));
    }

    @ParameterizedTest
    @CsvSource({
        "levy, none, 1",
        "regular, none, 2",
        "elite, none, 3",
        "levy, cataphract, 1",
        "regular, cataphract, 1",
        "elite, cataphract, 2"
    })
    void hitsFillOneCompanyBeforeTheNext(String grade, String special, int stamina) {
        Melee melee = (Melee) RULES.procedure("melee");
        Melee.Fight fight = melee.form()
                .read(List.of(
                        "a.type=cavalry",
                        "b.type=heavy-cavalry",
                        "b.stands=9",
                        "b.grade=" + grade,
                        "b.special=" + special));
        Contingent left = melee.after(fight, new Melee.Hits(7, 0, 0)).b();
        assertThat(List.of(left.stands(), left.hits())).containsExactly(9 - 7 / stamina, 7 % stamina);
    }

    @Test
    void fifteenStandsASideAreExact() {
        String melee = "melee a.type=medium-infantry a.stands=15 b.type=medium-infantry b.stands=15";
        assertThat(Drills.odds(RULES, melee)).hasSize(31 * 31).containsEntry("30:30", "1/" + (1L << 60));
        Map<String, String> finish = Drills.oddsToFinish(RULES, melee);
        assertThat(finish).containsOnlyKeys("a", "b", "neither").containsEntry("a", finish.get("b"));
    }

    @Test
    void aHouseRuleMayAddAModifierOrChangeAPrintedOne() {
        Rulebook rules = house("""
                melee:
                  dice: {modifiers: {legion: 2}}
                  modifiers:
                    high-ground: {value: 1, when: {uphill: true}, unless: {enemy.arm: mounted}}
                """);
        assertThat(dice(rules, "a.type=heavy-infantry a.special=legion a.charging=true b.type=archers"))
                .isEqualTo("4:1");
        assertThat(Drills.outcome(rules, "melee a.type=archers a.uphill=true b.type=archers", 3, 3))
                .isEqualTo("1:0");
        assertThat(Drills.outcome(rules, "melee a.type=archers a.uphill=true b.type=light-cavalry", 3, 3))
                .isEqualTo("0:0");
    }

    @ParameterizedTest
    @CsvSource({
        "a.type=archers a.special=cataphract, cannot be cataphracts",
        "a.type=scythed-chariots, fight no melee",
        "a.type=cavalry a.supported=1, only close-order foot",
        "a.type=archers a.supported=1 a.flanked=1, more than the 1 in contact",
        "a.type=archers a.supported=1 a.special=legion, not in lines",
        "a.type=archers a.hits=2, already destroyed",
        "a.type=archers a.stands=0, must be from 1"
    })
    void anImpossibleSituationIsRefused(String keys, String reason) {
        assertThatThrownBy(() -> Drills.odds(RULES, "melee b.type=archers " + keys))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(reason);
    }
}
