package acies.rules.spqr.battle;

import acies.engine.play.Aim;
import acies.engine.play.Order;
import acies.engine.play.Verb;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The order that a group keeps until it is given another. */
enum Standing {
    HOLD(new Verb("hold", "Order {piece} to Hold", Aim.HOLD), "Hold"),
    ADVANCE(new Verb("advance", "Order {piece} to Advance", Aim.ADVANCE), "Advance"),
    SKIRMISH(new Verb("skirmish", "Order {piece} to Skirmish", Aim.SKIRMISH), "Skirmish");

    static final List<Standing> ALL = List.of(values());

    @SuppressWarnings("ImmutableEnumChecker") // A verb is a record of strings.
    final Verb verb;

    final String word;

    Standing(Verb verb, String word) {
        this.verb = verb;
        this.word = word;
    }

    /** The standing order that an order gives, or null where it is of another kind. */
    static @Nullable Standing givenBy(Order order) {
        for (Standing standing : ALL) {
            if (order.is(standing.verb)) {
                return standing;
            }
        }
        return null;
    }
}
