package acies.table.move;

import acies.table.geometry.Point;
import acies.table.troops.Stand;
import org.jspecify.annotations.Nullable;

/** What a player drags or a bot wants: to get somewhere, to face some way, or to go for an enemy. */
public record Wish(
        @Nullable Point point,
        @Nullable Integer facing,
        @Nullable Stand target) {
    /** The point is for the body's centre. */
    public static Wish to(Point point) {
        return new Wish(point, null, null);
    }

    public static Wish to(Point point, int facing) {
        return new Wish(point, facing, null);
    }

    public static Wish face(int facing) {
        return new Wish(null, facing, null);
    }

    public static Wish at(Stand target) {
        return new Wish(null, null, target);
    }
}
