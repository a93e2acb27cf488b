package acies.rules.simon.ancients;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import acies.engine.data.BadInput;
import acies.record.library.Rulebook;
import acies.rules.suite.Drills;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AncientProceduresTest {
    private final Rulebook rules = Drills.rulebook("simon-ancients");

    @Test
    void controlIsSeventySeventyFiveOrEighty() {
        assertThat(Drills.odds(rules, "control")).isEqualTo(Map.of("80", "33/100", "75", "17/50", "70", "33/100"));
    }

    @ParameterizedTest
    @CsvSource({
        "drive-off control=75,75,driven-off",
        "drive-off control=75,76,repulsed",
        "retire control=70,70,retires",
        "retire control=70,71,stays-out",
        "morale level=80 distance=12,68,pass",
        "morale level=80 distance=12,69,fail",
        "morale level=80 distance=12.9,68,pass",
        "morale level=80 distance=90,1,fail",
        "commander,67,escapes",
        "commander,68,lost"
    })
    void underIncludesTheNumberItself(String command, int roll, String outcome) {
        assertThat(Drills.outcome(rules, command, roll)).isEqualTo(outcome);
    }

    @ParameterizedTest
    @CsvSource({
        "archers,3,levy,false,45",
        "slingers,2,levy,true,20",
        "javelinmen,4,medium-foot,false,80",
        "light-horse,2,heavy-foot,false,30",
        "archers,4,heavy-cavalry,true,40"
    })
    void fireIsByTheStand(String type, int stands, String target, boolean cover, int poh) {
        String command = "fire type=%s stands=%d enemy.type=%s cover=%b".formatted(type, stands, target, cover);
        assertThat(Drills.totals(Drills.resolve(rules, command, 100))).containsExactly(poh);
    }

    @ParameterizedTest
    @CsvSource({
        "a.type=medium-foot b.type=medium-foot,50,50",
        "a.type=levy b.type=heavy-foot,30,70",
        "a.type=elite-foot b.type=archers,90,10",
        "a.type=heavy-cavalry b.type=elite-foot a.flank=true,60,40",
        "a.type=levy b.type=levy a.flank=true a.uphill=true,70,30",
        "a.type=levy b.type=levy a.flank=true b.uphill=true,50,50"
    })
    void meleeIsFiftyAndTenALevel(String keys, int a, int b) {
        assertThat(Drills.totals(Drills.resolve(rules, "melee " + keys, 100, 100)))
                .containsExactly(a, b);
    }

    @Test
    void aBusyUnitDoesNotStrike() {
        assertThat(Drills.outcome(rules, "melee a.type=levy b.type=levy", 12, 26))
                .isEqualTo("3:1");
        assertThat(Drills.outcome(rules, "melee a.type=levy b.type=levy b.busy=true", 25))
                .isEqualTo("2:0");
    }

    @ParameterizedTest
    @CsvSource({
        "fire type=levy stands=2 enemy.type=levy,only light troops fire",
        "drive-off control=70 type=levy,only cavalry drive off",
        "retire control=70 type=levy,only light troops roll",
        "melee a.type=levy b.type=levy a.uphill=true b.uphill=true,only one of the two"
    })
    void impossibleSituationsAreRefused(String command, String cause) {
        assertThatThrownBy(() -> Drills.odds(rules, command))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(cause);
    }

    @Test
    void houseRulesAddTroopsAndModifiers() {
        Rulebook house = Drills.house("""
                ruleset: simon-ancients
                troops:
                  pikes: {like: heavy-foot, figure: pike}
                melee:
                  modifiers:
                    hedge: {value: 15, when: {type: pikes, enemy.type: cavalry}}
                """);
        assertThat(Drills.totals(Drills.resolve(house, "melee a.type=cavalry b.type=pikes", 99, 99)))
                .containsExactly(40, 75);
    }
}
