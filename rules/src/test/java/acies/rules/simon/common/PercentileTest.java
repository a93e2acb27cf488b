package acies.rules.simon.common;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import acies.engine.data.BadInput;
import acies.engine.data.Origin;
import acies.record.library.Rulebook;
import acies.rules.suite.Drills;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules that the two games share. */
class PercentileTest {
    private final Rulebook tanks = Drills.rulebook("simon-tanks");
    private final Rulebook ancients = Drills.rulebook("simon-ancients");

    @ParameterizedTest
    @CsvSource({"1,3", "17,3", "18,2", "35,2", "36,1", "70,1", "71,0", "100,0"})
    void underAHalfHitsTwiceAndUnderAQuarterThreeTimes(int roll, String hits) {
        assertThat(Drills.outcome(tanks, "fire factor=30 firing=12", roll)).isEqualTo(hits);
    }

    @Test
    void fractionsRoundDown() {
        assertThat(Drills.odds(tanks, "fire factor=25 firing=2"))
                .isEqualTo(Map.of("3", "3/50", "2", "3/50", "1", "13/100", "0", "3/4"));
    }

    @Test
    void aChanceStaysWithinNoughtAndAHundred() {
        assertThat(Drills.odds(tanks, "fire factor=5 firing=1 cover=true")).isEqualTo(Map.of("0", "1"));
        assertThat(Drills.odds(tanks, "fire factor=100 firing=12"))
                .isEqualTo(Map.of("3", "1/4", "2", "1/4", "1", "1/2"));
    }

    @Test
    void aSurvivabilityOfEightyIsATwentyPerCentRisk() {
        assertThat(Drills.odds(ancients, "survive survivability=80"))
                .isEqualTo(Map.of("safe", "4/5", "stand-lost", "1/5"));
    }

    @Test
    void theSheetIsPrintedForTanksAndInferredForAncients() {
        assertThat(originOfSheet(tanks)).isEqualTo(Origin.PRINTED);
        assertThat(originOfSheet(ancients)).isEqualTo(Origin.INFERRED);
    }

    private static Origin originOfSheet(Rulebook rulebook) {
        return Drills.resolve(rulebook, "survive survivability=80", 1)
                .lines()
                .get(0)
                .rule()
                .origin();
    }

    @ParameterizedTest
    @CsvSource({"10,11,a", "90,2,b", "40,40,tie"})
    void theLowerRollMovesFirst(int a, int b, String first) {
        assertThat(Drills.outcome(ancients, "first-move", a, b)).isEqualTo(first);
    }

    @Test
    void aSheetMustRunDownward() {
        assertThatThrownBy(() -> Drills.house("{ruleset: simon-tanks, survivability: {bottom: 90}}"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("survivability.bottom: must be from 0 to 80");
    }
}
