package acies.rules.hoplite;

import static org.assertj.core.api.Assertions.assertThat;

import acies.record.library.Rulebook;
import acies.rules.hoplite.procedure.MoraleTest;
import acies.rules.suite.Drills;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoraleTableTest {
    private static final Rulebook RULES = Drills.rulebook("hoplite");

    @ParameterizedTest
    @CsvSource({"A,6,5,5,14", "B,1,1,2,8", "C,6,5,5,16", "X,1,1,2,4", "Y,6,6,6,18"})
    void onlyClassesAAndBSoftenTheirDice(String morale, int first, int second, int third, int total) {
        assertThat(Drills.totals(Drills.resolve(
                        RULES, "morale type=close-infantry class=" + morale + "5B", first, second, third)))
                .containsExactly(total);
    }

    @ParameterizedTest
    @CsvSource({
        "infantry,advancing=true,1",
        "infantry,enemies-retiring=2,2",
        "infantry,enemies-routing=2,4",
        "infantry,charging=true general-near=true,6",
        "infantry,pushed-back=1,-1",
        "infantry,pushed-back=2,-2",
        "infantry,pushed-back=7,-3",
        "cavalry,pushed-back=1,-2",
        "cavalry,pushed-back=2,-3",
        "infantry,chargers=2 halted=true,-3",
        "infantry,routing=true disorganised=true flanked=true,-6",
        "infantry,rounds=1,0",
        "infantry,rounds=5,-2"
    })
    void modifiers(String arm, String keys, int change) {
        assertThat(Drills.totals(Drills.resolve(RULES, "morale class=C3B type=close-" + arm + " " + keys, 3, 3, 3)))
                .containsExactly(9 + change);
    }

    @Test
    void fatigueCanBeSwitchedOff() {
        Rulebook rules = Drills.house("ruleset: hoplite\nswitches: {fatigue: false}");
        assertThat(Drills.totals(Drills.resolve(rules, "morale class=C3B type=close-infantry rounds=8", 3, 3, 3)))
                .containsExactly(9);
    }

    @ParameterizedTest
    @CsvSource({
        "16,16+,RALLY,0",
        "15,6-15,RALLY,0",
        "6,6-15,RALLY,0",
        "5,4-5,RALLY,0",
        "4,4-5,RALLY,0",
        "3,3,RUN_ON,1",
        "2,1-2,RUN_ON,2",
        "1,1-2,RUN_ON,2",
        "0,0,RUN_ON,3",
        "-1,-1,RUN_ON,4",
        "-9,-1,RUN_ON,4"
    })
    void aRoutersResults(int total, String id, MoraleTest.Conduct conduct, int loss) {
        String keys = "morale class=C3B type=close-infantry routing=true chargers=" + (16 - total);
        assertThat(Drills.resolve(RULES, keys, 6, 6, 6).outcome())
                .isEqualTo(new MoraleTest.Result(id, conduct, total < 0, loss));
    }

    @Test
    void troopsWhoHaveBeenPushedBackRoutWhereOthersRetire() {
        assertThat(Drills.resolve(RULES, "morale class=C3B type=close-infantry", 1, 1, 1)
                        .outcome()
                        .text())
                .isEqualTo("Retires");
        assertThat(Drills.resolve(RULES, "morale class=C3B type=close-infantry pushed-back=1", 1, 1, 2)
                        .outcome()
                        .text())
                .isEqualTo("Routs");
    }

    @Test
    void oddsOfThreePlainDice() {
        assertThat(Drills.odds(RULES, "morale class=C3B type=close-infantry"))
                .isEqualTo(Map.of("16+", "5/108", "6-15", "49/54", "4-5", "1/24", "3", "1/216"));
    }

    @ParameterizedTest
    @CsvSource({"C,6,5,5,must-pursue", "C,5,5,5,may-pursue", "X,2,2,2,must-pursue", "Y,1,2,2,may-pursue"})
    void pursuit(String morale, int first, int second, int third, String result) {
        assertThat(Drills.outcome(RULES, "pursuit type=close-infantry class=" + morale + "5B", first, second, third))
                .isEqualTo(result);
    }
}
