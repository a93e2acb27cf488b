package acies.record.journal;

import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.data.Words;
import acies.engine.play.Battle;
import acies.engine.play.Decision;
import acies.engine.play.Leg;
import acies.engine.play.Order;
import acies.engine.state.Piece;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An order under stable names. */
public record WrittenOrder(
        String verb, List<String> pieces, @Nullable String target, int amount, List<Stretch> legs) {
    /** Not a ruleset's order: a side may give it at any time. */
    static final WrittenOrder CONCEDE = new WrittenOrder("concede", List.of(), null, 0, List.of());

    /** Nor is this, which both sides must want. */
    static final WrittenOrder DRAW = new WrittenOrder("agree-a-draw", List.of(), null, 0, List.of());

    /** A {@link Leg}. */
    public record Stretch(String kind, int amount, int aside) {}

    public static WrittenOrder of(Order order) {
        Piece target = order.target();
        return new WrittenOrder(
                order.verb().id(),
                ids(order.pieces()),
                target == null ? null : target.id(),
                order.amount(),
                order.legs().stream()
                        .map(leg -> new Stretch(Words.id(leg.kind()), leg.amount(), leg.aside()))
                        .toList());
    }

    public static List<String> ids(List<? extends Piece> pieces) {
        return pieces.stream().map(Piece::id).toList();
    }

    /** The pieces of a battle with these ids. */
    public static <P extends Piece> List<P> find(Battle<P> battle, List<String> ids) {
        Map<String, P> known = new HashMap<>();
        battle.pieces().forEach(piece -> known.put(piece.id(), piece));
        List<P> found = new ArrayList<>();
        for (String id : ids) {
            P piece = known.get(id);
            if (piece == null) {
                throw new BadInput("There is no piece " + Words.quote(id) + ".");
            }
            found.add(piece);
        }
        return found;
    }

    /** The order for the decision that a battle waits on. It is yet to be checked. */
    public Order read(Battle<?> battle) {
        Decision decision = battle.decision();
        if (decision == null) {
            throw new BadInput("The battle is over.");
        }
        List<Piece> named = List.copyOf(find(battle, pieces));
        Piece aimedAt = target == null ? null : find(battle, List.of(target)).get(0);
        List<Leg> path = legs.stream().map(WrittenOrder::leg).toList();
        // Verbs may share an id and differ in their labels, so prefer the one that makes the order legal.
        return decision.verbs().stream()
                .filter(each -> each.id().equals(verb))
                .distinct()
                .map(each -> new Order(each, named, aimedAt, amount, path))
                .reduce((one, next) -> battle.check(one) == null ? one : next)
                .orElseThrow(() -> new BadInput("The order " + Words.quote(verb) + " cannot be given now."));
    }

    private static Leg leg(Stretch leg) {
        Leg.Kind kind =
                Node.of(Place.NOWHERE, Map.of("leg", leg.kind())).get("leg").choice(Leg.Kind.class);
        return new Leg(kind, leg.amount(), leg.aside());
    }
}
