package acies.rules.hoplite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import acies.engine.data.BadInput;
import acies.engine.procedure.Resolution;
import acies.record.library.Rulebook;
import acies.rules.suite.Drills;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShootingTest {
    private static final Rulebook RULES = Drills.rulebook("hoplite");
    private static final String ARMOURED_FOOT = "target.type=close-infantry target.armoured=true";

    private static int factor(String keys) {
        return Drills.totals(Drills.resolve(RULES, "shoot bases=1 " + keys, 3)).get(0);
    }

    @Test
    void theWorkedExampleEndsAtOne() {
        Resolution<?> volley =
                Drills.resolve(RULES, "shoot class=C2C2 bases=2 target.moved-far=true " + ARMOURED_FOOT, 6);
        assertThat(Drills.totals(volley)).containsExactly(1);
        assertThat(volley.outcome().id()).isEqualTo("disorganised");
    }

    @ParameterizedTest
    @CsvSource({"3,2,3,3,4", "2,1,2,2,3", "1,0,1,1,2"})
    void factorTable(int ability, int first, int second, int third, int fourth) {
        assertThat(Stream.of(
                                ARMOURED_FOOT,
                                "target.type=close-infantry",
                                "target.type=close-cavalry target.armoured=true",
                                "target.type=close-cavalry")
                        .map(target -> factor("class=B1B" + ability + " " + target)))
                .containsExactly(first, second, third, fourth);
    }

    @ParameterizedTest
    @CsvSource({
        "target.type=close-infantry target.armoured=true target.unshielded=true,2",
        "target.type=close-infantry target.unshielded=true,4",
        "target.type=close-infantry target.unshielded=true target.deep=true,6",
        "target.type=open-infantry target.moved-far=true,0",
        "target.type=close-cavalry target.horse-armour=true target.unshielded=true,2",
        "target.type=close-infantry target.cover=true,0",
        "target.type=close-infantry disorganised=true,1"
    })
    void modifiers(String keys, int factor) {
        assertThat(factor("class=B1B2 " + keys)).isEqualTo(factor);
    }

    @ParameterizedTest
    @CsvSource({
        "1,0,none",
        "2,0,halt",
        "1,2,disorganised",
        "4,0,weakened",
        "3,2,pushed-back",
        "2,4,retire",
        "4,3,rout",
        "4,4,lose-1",
        "3,6,lose-1",
        "4,6,lose-2",
        "3,7,lose-1",
        "4,-2,halt",
        "4,-3,none"
    })
    void casualtiesGoByBasesPlusFactor(int bases, int factor, String result) {
        Rulebook rules = Drills.house("ruleset: hoplite\nshooting: {modifiers: {deep: " + factor + "}}");
        assertThat(Drills.outcome(rules, "shoot class=B1B1 target.deep=true bases=" + bases + " " + ARMOURED_FOOT, 3))
                .isEqualTo(result);
    }

    @ParameterizedTest
    @CsvSource({"class=B7B bases=2,no shooting ability", "class=B1B2 bases=5,from 1 to 4"})
    void impossibleVolleysAreRefused(String keys, String cause) {
        assertThatThrownBy(() -> Drills.resolve(RULES, "shoot " + keys + " " + ARMOURED_FOOT, 1))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(cause);
    }
}
