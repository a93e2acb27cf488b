package acies.app.server.view;

import acies.app.wire.Offer;
import acies.engine.data.Words;
import acies.engine.play.Decision;
import acies.engine.play.Leg;
import acies.engine.play.Order;
import acies.record.journal.WrittenOrder;
import acies.table.geometry.Facing;
import acies.table.geometry.Scale;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Orders to and from the wire, and in words. */
public final class Orders {
    private Orders() {}

    /** An order and those chained to it, in the sequence in which they are given. */
    public static List<WrittenOrder> chain(acies.app.wire.Order order) {
        List<WrittenOrder> chain = new ArrayList<>();
        chain.add(new WrittenOrder(
                order.verb(),
                order.pieces(),
                order.target(),
                order.amount(),
                order.legs().stream()
                        .map(leg -> new WrittenOrder.Stretch(leg.kind(), leg.amount(), leg.aside()))
                        .toList()));
        order.then().forEach(next -> chain.addAll(chain(next)));
        return chain;
    }

    static acies.app.wire.Order wire(List<Order> chain) {
        WrittenOrder written = WrittenOrder.of(chain.get(0));
        return new acies.app.wire.Order(
                written.verb(),
                written.pieces(),
                written.target(),
                written.amount(),
                written.legs().stream()
                        .map(leg -> new acies.app.wire.Order.Leg(leg.kind(), leg.amount(), leg.aside()))
                        .toList(),
                chain.stream().skip(1).map(next -> wire(List.of(next))).toList());
    }

    static List<Offer> offers(Decision decision, List<Order> orders) {
        return orders.stream()
                .map(order -> {
                    acies.app.wire.Order sent = wire(List.of(order));
                    return new Offer(decision.label(order), sent, sent.pieces(), sent.target(), Words.id(order.aim()));
                })
                .toList();
    }

    /** Such as "Move Spartans: wheel 20° left, advance 4.5 in". */
    static String words(Decision decision, Order order, Scale scale) {
        String legs = order.legs().stream().map(leg -> words(leg, scale)).collect(Collectors.joining(", "));
        return decision.label(order) + (legs.isEmpty() ? "" : ": " + legs);
    }

    private static String words(Leg leg, Scale scale) {
        if (leg.kind() == Leg.Kind.GO) {
            return (leg.isStraightAhead() ? "advance " : "") + scale.say(leg.length());
        }
        if (Math.abs(leg.amount()) == Facing.HALF) {
            return Words.id(leg.kind()) + " about";
        }
        long degrees = Math.max(1, Math.round(Math.abs((double) leg.amount()) / Facing.DEGREE));
        return Words.id(leg.kind()) + " " + degrees + "° " + (leg.amount() < 0 ? "left" : "right");
    }
}
