package acies.app.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An order that is ready to give.
 *
 * @param pieces those it is given to, whose selection shows it; empty for an answer to the prompt itself
 * @param target a piece that the player may click, or drag to, to choose it
 * @param aim its purpose as a lower-case word, such as attack, shoot, rally, evade, stand, pursue or formation; "pass"
 *     ends the phase
 */
public record Offer(
        String label,
        Order order,
        List<String> pieces,
        @Nullable String target,
        String aim) {}
