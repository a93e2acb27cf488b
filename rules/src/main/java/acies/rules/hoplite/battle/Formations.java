package acies.rules.hoplite.battle;

import acies.engine.play.Aim;
import acies.engine.play.Event;
import acies.engine.play.Order;
import acies.engine.play.Verb;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The manoeuvres that a unit makes where it stands: turning, changing its frontage, and changing its order. */
final class Formations extends Chapter {
    /** Its amount is in degrees clockwise. */
    static final Verb TURN = new Verb("turn", "Turn", Aim.FORMATION);

    static final Verb FRONTAGE = new Verb("frontage", "Form a front of {amount}", Aim.FORMATION);
    static final Verb CHANGE_ORDER = new Verb("change-order", "Change order", Aim.FORMATION);

    private static final List<Integer> TURNS = List.of(270, 90, 180);
    private static final Event.Kind TURNS_TO = new Event.Kind("turns", "{piece} turn where they stand.");
    private static final Event.Kind FORMS = new Event.Kind("forms", "{piece} form a front of {value}.");
    private static final Event.Kind RANKS_UP = new Event.Kind("ranks-up", "{piece} close their ranks.");
    private static final Event.Kind OPENS_OUT = new Event.Kind("opens-out", "{piece} spread into open order.");

    Formations(HopliteBattle battle) {
        super(battle);
    }

    /** The usual changes, legal or not. */
    List<Order> candidates(Unit unit) {
        List<Order> orders = new ArrayList<>();
        TURNS.forEach(degrees -> orders.add(Order.of(TURN, unit).with(degrees)));
        int files = units.files(unit);
        IntStream.of(files + 1, files - 1, (files + 1) / 2, Math.min(2 * files, units.bases(unit)))
                .distinct()
                .forEach(frontage -> orders.add(Order.of(FRONTAGE, unit).with(frontage)));
        orders.add(Order.of(CHANGE_ORDER, unit));
        return orders;
    }

    String label(Unit unit, Order order) {
        if (order.is(CHANGE_ORDER)) {
            return units.isOpen(unit) ? "Rank up into normal order" : "Spread into open order";
        }
        if (order.is(TURN)) {
            return order.amount() == 180 ? "Turn about" : "Turn " + (order.amount() == 90 ? "right" : "left");
        }
        int files = units.files(unit);
        String front = " to " + order.amount() + (order.amount() == 1 ? " base" : " bases");
        if (order.amount() == (files + 1) / 2) {
            return "Double files" + front + " wide";
        }
        return (order.amount() > files ? "Widen" : "Narrow") + front;
    }

    @Nullable
    String check(Unit unit, Order order) {
        if (order.is(CHANGE_ORDER)
                && (!unit.card.changesOrder()
                        || battle.muster.troops.otherOrder(unit.card.type()).equals(unit.card.type()))) {
            return "These troops cannot change between open and normal order.";
        }
        if (order.is(TURN) && !TURNS.contains(order.amount())) {
            return "Troops turn by 90, 180 or 270 degrees.";
        }
        if (order.is(FRONTAGE)
                && (order.amount() < 1 || order.amount() > units.bases(unit) || order.amount() == units.files(unit))) {
            return "The new front must differ from the old, and be from 1 to " + units.bases(unit) + " bases.";
        }
        if (state.get(Slots.SPENT, unit) + price(unit) > Measures.WHOLE_TURN) {
            return "They have too little of their move left for another manoeuvre.";
        }
        if (!order.is(FRONTAGE)) {
            return null;
        }
        Box box = shape(unit, order).box();
        if (!table.hasRoom(unit, box)) {
            return "There is no room for that formation.";
        }
        return contacts.supposing(unit, box).isEngaged(unit) ? "Only a charge may bring troops into contact." : null;
    }

    private int price(Unit unit) {
        return measures.manoeuvre.get(unit.card.code().training().ordinal());
    }

    Shape shape(Unit unit, Order order) {
        if (order.is(TURN)) {
            return turned(unit, order.amount() * Facing.DEGREE);
        }
        return formed(unit, table.box(unit), order.is(FRONTAGE) ? order.amount() : units.files(unit));
    }

    void apply(Unit unit, Order order) {
        take(unit, shape(unit, order));
        state.add(Slots.SPENT, unit, price(unit));
        units.stamp(Slots.BUSY_AT, unit);
        if (order.is(CHANGE_ORDER)) {
            state.set(Slots.OTHER_ORDER, unit, !state.is(Slots.OTHER_ORDER, unit));
            battle.tell(units.isOpen(unit) ? OPENS_OUT : RANKS_UP, unit);
        } else {
            battle.tell(order.is(TURN) ? TURNS_TO : FORMS, unit, null, order.amount());
        }
    }

    /** Each man turns where he stands, so a line that turns to a flank is a column on the same ground. */
    Shape turned(Unit unit, int angle) {
        Box box = table.box(unit);
        int facing = Facing.normal(box.facing() + angle);
        if (angle % Facing.HALF == 0) {
            return new Shape(box.movedTo(box.centre(), facing), units.files(unit));
        }
        return formed(unit, new Box(box.x(), box.y(), facing, box.halfDepth(), box.halfWidth()), units.ranks(unit));
    }

    Shape formed(Unit unit, Box box, int files) {
        return Shape.formed(box, units.bases(unit), files, unit.card.type().base());
    }

    void take(Unit unit, Shape shape) {
        state.set(Slots.FILES, unit, shape.files());
        table.place(unit, shape.box());
    }

    /** Turns about, if that brings its front nearer a bearing. */
    void faceToward(Unit unit, int bearing) {
        if (Math.abs(Facing.between(table.facing(unit), bearing)) > Facing.QUARTER) {
            take(unit, turned(unit, Facing.HALF));
        }
    }
}
