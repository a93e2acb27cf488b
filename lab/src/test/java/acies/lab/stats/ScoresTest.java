package acies.lab.stats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScoresTest {
    private final Random random = new Random(1);

    private int wins(double chance) {
        return (random.nextDouble() < chance ? 1 : 0) + (random.nextDouble() < chance ? 1 : 0);
    }

    /** Follows every way that a match can go, for a bot that wins just three games in four. */
    @ParameterizedTest
    @CsvSource({"0.0625, 0.375, 0.5625, 25", "0.25, 0, 0.75, 70", "0, 0.5, 0.5, 70"})
    void lookingAfterEveryPairErrsNoMoreThanTheRisk(double none, double one, double both, int pairs) {
        double[] chances = {none, one, both};
        Map<List<Integer>, Double> open = Map.of(List.of(), 1.0);
        double wrong = 0;
        for (int pair = 0; pair < pairs; pair++) {
            Map<List<Integer>, Double> next = new HashMap<>();
            open.forEach((past, p) -> IntStream.range(0, 3)
                    .filter(wins -> chances[wins] > 0)
                    .forEach(wins -> next.merge(
                            Stream.concat(past.stream(), Stream.of(wins))
                                    .sorted()
                                    .toList(),
                            p * chances[wins],
                            Double::sum)));
            for (List<Integer> past : List.copyOf(next.keySet())) {
                Scores scores = new Scores(2);
                past.forEach(scores::add);
                wrong += scores.isAbove(0.75, 0.05) ? next.remove(past) : 0;
            }
            open = next;
        }
        assertThat(wrong).isPositive().isLessThanOrEqualTo(0.05);
    }

    @Test
    void aClearCaseIsSettledSoon() {
        Scores scores = new Scores(2);
        while (!scores.isAbove(0.75, 0.05)) {
            scores.add(2);
        }
        assertThat(scores.size()).isBetween(11L, 13L);
        assertThat(scores.isBelow(0.75, 0.05)).isFalse();
        assertThat(scores.atAnyTime(0.05).low()).isBetween(0.75, 0.78);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.03, 0.3, 0.5, 0.95})
    void aFixedIntervalHoldsTheTruthAsOftenAsItSays(double truth) {
        int held = 0;
        for (int run = 0; run < 1000; run++) {
            Scores scores = new Scores(2);
            while (scores.size() < 40) {
                scores.add(wins(truth));
            }
            held += scores.atFixedSize(0.025).excludes(truth) ? 0 : 1;
        }
        assertThat(held).isGreaterThanOrEqualTo(935);
    }

    @Test
    void intervalsNarrowAndTheAnytimeOneIsTheWider() {
        Scores scores = new Scores(2);
        while (scores.size() < 50_000) {
            scores.add(wins(0.6));
        }
        Interval fixed = scores.atFixedSize(0.025);
        Interval any = scores.atAnyTime(0.025);
        assertThat(fixed.high() - fixed.low()).isBetween(0.0059, 0.0062);
        assertThat(any.high() - any.low()).isBetween(0.0062, 0.015);
    }
}
