package acies.app.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Asks what either an order or a wish would do. It changes nothing and rolls no dice. */
public record PreviewRequest(
        int number, @Nullable Order order, @Nullable Wish wish) {

    /**
     * What a gesture asks for. With pieces alone it asks for the overlays and offers of that selection.
     *
     * @param point where the mean of the pieces' centres should go
     * @param facing the way they should face; without a point, a wheel or turn where they stand
     * @param target the enemy under the pointer
     */
    public record Wish(
            List<String> pieces,
            @Nullable Point point,
            @Nullable Double facing,
            @Nullable String target) {}
}
