package acies.engine.play;

import acies.engine.data.Words;
import acies.engine.state.Piece;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An answer to a decision. Hands and bots send the same. */
public record Order(Verb verb, List<Piece> pieces, @Nullable Piece target, int amount, List<Leg> legs) {
    public static final Order DONE = of(Verb.DONE);

    public static Order of(Verb verb) {
        return new Order(verb, List.of(), null, 0, List.of());
    }

    public static Order of(Verb verb, Piece piece) {
        return new Order(verb, List.of(piece), null, 0, List.of());
    }

    public static Order of(Verb verb, List<? extends Piece> pieces) {
        return new Order(verb, List.copyOf(pieces), null, 0, List.of());
    }

    public Order at(@Nullable Piece newTarget) {
        return new Order(verb, pieces, newTarget, amount, legs);
    }

    public Order with(int newAmount) {
        return new Order(verb, pieces, target, newAmount, legs);
    }

    public Order along(List<Leg> newLegs) {
        return new Order(verb, pieces, target, amount, List.copyOf(newLegs));
    }

    public boolean is(Verb other) {
        return verb.equals(other);
    }

    public Aim aim() {
        return verb.aim();
    }

    /** The first piece. */
    public Piece piece() {
        return pieces.get(0);
    }

    public String label() {
        return Words.fill(verb.label(), name -> switch (name) {
            case "piece" -> Cast.names(pieces);
            case "target" -> target == null ? "" : target.name();
            default -> Integer.toString(amount);
        });
    }
}
