package acies.app.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The odds of a roll that has not been made.
 *
 * @param exact false if they were sampled
 * @param lines the factors and modifiers that are known beforehand
 */
public record Forecast(String title, boolean exact, List<Outcome> outcomes, List<Roll.Line> lines) {

    /**
     * One way it may go.
     *
     * @param p its probability
     * @param fraction the same, such as "5/36", when it is exact
     * @param favour from -1, the worst for the seat, to 1, the best
     */
    public record Outcome(
            String id, String text, double p, @Nullable String fraction, double favour) {}
}
