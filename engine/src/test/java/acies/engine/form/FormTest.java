package acies.engine.form;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.data.Place;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class FormTest {
    enum Grade {
        RAW,
        HARD_BITTEN
    }

    record Fighter(
            Grade grade,
            @Key(min = 1, max = 9, otherwise = "5") int bases,
            boolean horseArmour) {}

    record Fight(
            @Key(min = 1, max = 3) List<Fighter> a,
            Fighter b,
            @Nullable Fighter support,
            double distance) {}

    private static final Form<Fight> FORM = Form.of(Fight.class, Terms.NONE);

    private static Fight read(String keys) {
        return FORM.read(List.of(keys.split(" ", -1)));
    }

    @Test
    void keysAreNamedByTheRecord() {
        Fight fight = read("a.grade=raw a2.grade=Hard_Bitten a2.bases=2 B.Grade=raw b.horse-armour=YES distance=2,5");
        assertThat(fight)
                .isEqualTo(new Fight(
                        List.of(new Fighter(Grade.RAW, 5, false), new Fighter(Grade.HARD_BITTEN, 2, false)),
                        new Fighter(Grade.RAW, 5, true),
                        null,
                        2.5));
        assertThat(FORM.read(Node.of(Place.NOWHERE, FORM.write(fight)))).isEqualTo(fight);
    }

    @Test
    void everyFaultIsToldAtOnceWithItsKey() {
        assertThatThrownBy(() -> read("a.grade=row a.bases=10 b.grad=raw support.bases=1.5 distance=1,000"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("a.grade: unknown value 'row'; did you mean 'raw'?")
                .hasMessageContaining("a.bases: must be from 1 to 9, not 10")
                .hasMessageContaining("unknown key 'b.grad'; did you mean 'b.grade'?")
                .hasMessageContaining("b.grade: is missing")
                .hasMessageContaining("support.grade: is missing")
                .hasMessageContaining("support.bases: expected a whole number")
                .hasMessageContaining("distance: expected a number");
    }

    @Test
    void aKeyGivenTwiceIsRefused() {
        assertThatThrownBy(() -> read("distance=1 Distance=2")).hasMessage("'distance' is given twice");
    }

    @Test
    void aConditionTestsFieldsByValueListOrRange() {
        Predicate<Fight> condition = FORM.condition(Node.of(
                Place.NOWHERE,
                Map.of(
                        "when", Map.of("a.grade", List.of("raw", "hard-bitten"), "a.bases", "3+"),
                        "unless", Map.of("support.grade", "raw"))));
        String rest = " a.grade=raw b.grade=raw distance=0";
        assertThat(condition.test(read("a.bases=3" + rest))).isTrue();
        assertThat(condition.test(read("a.bases=2" + rest))).isFalse();
        assertThat(condition.test(read("a.bases=3 support.grade=raw" + rest))).isFalse();
    }
}
