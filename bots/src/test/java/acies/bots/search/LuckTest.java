package acies.bots.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LuckTest {
    @Test
    void aSmallGainShowsOnceTheLuckThatHidItIsDiscounted() {
        Random random = new Random(1);
        double[] luck = random.doubles(600, -1, 1).toArray();
        double[] scores = new double[luck.length];
        Arrays.setAll(scores, i -> Math.floorDiv(i, 6) + 3 * luck[i] + (i % 2 == 0 ? 0.1 : -0.1));
        Luck.discount(luck, List.of(), 6);
        Luck.discount(scores, List.of(luck), 6);
        for (int i = 0; i < scores.length; i++) {
            assertThat(scores[i]).isCloseTo(i % 2 == 0 ? 0.1 : -0.1, within(0.03));
        }
    }
}
