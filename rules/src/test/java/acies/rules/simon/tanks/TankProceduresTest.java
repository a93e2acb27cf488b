package acies.rules.simon.tanks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import acies.record.library.Rulebook;
import acies.rules.suite.Drills;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TankProceduresTest {
    private final Rulebook rules = Drills.rulebook("simon-tanks");

    @ParameterizedTest
    @CsvSource({"30,12,false,70", "25,2,false,25", "25,11,false,60", "25,4,false,25", "25,5,false,30", "25,11,true,50"})
    void probabilityOfHit(int factor, int firing, boolean cover, int poh) {
        String command = "fire factor=%d firing=%d cover=%b".formatted(factor, firing, cover);
        assertThat(Drills.totals(Drills.resolve(rules, command, 100))).containsExactly(poh);
    }

    @Test
    void aBarrageMustLandBeforeItCanHit() {
        assertThat(Drills.outcome(rules, "fire factor=30 firing=12 barrage=true", 71))
                .isEqualTo("0");
        assertThat(Drills.outcome(rules, "fire factor=30 firing=12 barrage=true", 70, 35))
                .isEqualTo("2");
        assertThatThrownBy(() -> Drills.odds(rules, "fire factor=30 firing=12 barrage=true type=gun"))
                .hasMessageContaining("only missiles");
    }

    @ParameterizedTest
    @CsvSource({
        "1,repair-1",
        "25,repair-1",
        "26,repair-2",
        "50,repair-2",
        "51,destroyed-1",
        "75,destroyed-1",
        "76,destroyed-2",
        "100,destroyed-2"
    })
    void aFailureRollsOnTheLossChart(int roll, String loss) {
        assertThat(Drills.outcome(rules, "survive survivability=80", 81, roll)).isEqualTo(loss);
    }

    @Test
    void survivalOdds() {
        assertThat(Drills.odds(rules, "survive survivability=80"))
                .isEqualTo(Map.of(
                        "safe",
                        "4/5",
                        "repair-1",
                        "1/20",
                        "repair-2",
                        "1/20",
                        "destroyed-1",
                        "1/20",
                        "destroyed-2",
                        "1/20"));
    }

    @Test
    void halfOfTheTanksInRepairReturn() {
        assertThat(Drills.outcome(rules, "repair", 50)).isEqualTo("returns");
        assertThat(Drills.outcome(rules, "repair", 51)).isEqualTo("destroyed");
    }

    @Test
    void aHouseModifierSeesTheTargetsType() {
        Rulebook house = Drills.house(
                "{ruleset: simon-tanks, fire: {modifiers: {thin-skins: {value: 15, when: {enemy.type: missile}}}}}");
        assertThat(Drills.totals(Drills.resolve(house, "fire factor=25 firing=2 enemy.type=missile", 99)))
                .containsExactly(40);
        assertThat(Drills.totals(Drills.resolve(house, "fire factor=25 firing=2 enemy.type=gun", 99)))
                .containsExactly(25);
    }
}
