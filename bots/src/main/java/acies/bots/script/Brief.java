package acies.bots.script;

import acies.table.geometry.Point;
import acies.table.troops.Stand;
import org.jspecify.annotations.Nullable;

/**
 * What a plan tells one body of troops to do this turn.
 *
 * @param target the enemy to go for, under {@link Stance#GO_FOR}
 * @param post the place to make for, under {@link Stance#SHIFT} and {@link Stance#GROUND}
 */
public record Brief(
        Stance stance, @Nullable Stand target, @Nullable Point post) {
    public static Brief of(Stance stance) {
        return new Brief(stance, null, null);
    }

    public static Brief goFor(Stand target) {
        return new Brief(Stance.GO_FOR, target, null);
    }

    public static Brief shift(Point post) {
        return new Brief(Stance.SHIFT, null, post);
    }

    public static Brief ground(Point top) {
        return new Brief(Stance.GROUND, null, top);
    }

    /** Finishes a sentence whose subject is some troops. */
    public String words() {
        return target == null ? stance.words() : stance.words() + " " + target.name();
    }
}
