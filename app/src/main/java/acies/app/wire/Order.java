package acies.app.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a player tells the game. The page sends one back as it came, but for the amount of a {@link Prompt.Amount}.
 *
 * @param then further orders that are given after it and undone with it, as when several groups are dragged at once
 */
public record Order(
        String verb, List<String> pieces, @Nullable String target, int amount, List<Leg> legs, List<Order> then) {

    /** A part of a move, in the game's own measures. */
    public record Leg(String kind, int amount, int aside) {}
}
