package acies.engine.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DiceTest {
    @Test
    void resumedDiceGoOnWhereTheyLeftOff() {
        SeededDice dice = new SeededDice(7);
        dice.successes(9, 4);
        dice.roll(100);
        Dice resumed = SeededDice.resumed(7, dice.rolled());
        assertThat(IntStream.range(0, 20).map(i -> resumed.roll(100)).toArray())
                .isEqualTo(IntStream.range(0, 20).map(i -> dice.roll(100)).toArray());
    }

    @Test
    void everyFaceIsAsLikely() {
        Dice dice = new SeededDice(1);
        int[] seen = new int[6];
        IntStream.range(0, 60_000).forEach(i -> seen[dice.d6() - 1]++);
        assertThat(Arrays.stream(seen)).allSatisfy(count -> assertThat(count).isCloseTo(10_000, within(350)));
    }

    @Test
    void givenDiceRefuseWhatCannotHaveBeenRolled() {
        assertThatThrownBy(() -> GivenDice.of(7).d6()).hasMessage("die 1 is a d6, which cannot show 7");
        assertThatThrownBy(() -> GivenDice.of(4).successes(2, 4)).hasMessageContaining("too few dice");
    }
}
