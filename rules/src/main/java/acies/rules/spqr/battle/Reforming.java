package acies.rules.spqr.battle;

import acies.engine.play.Aim;
import acies.engine.play.Event;
import acies.engine.play.Order;
import acies.engine.play.Verb;
import acies.table.geometry.Box;
import acies.table.geometry.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A group changes formation about the middle of its front. That takes its whole move, and it then holds. */
final class Reforming extends Chapter {
    static final Verb RANKS = new Verb("form-ranks", "Form {piece} {amount} wide", Aim.FORMATION);
    static final Verb COLUMN = new Verb("form-column", "Form {piece} into march column", Aim.FORMATION);

    private static final Event.Kind FORMS = new Event.Kind("forms", "{piece} form up {value} wide.");
    private static final Event.Kind FORMS_COLUMN = new Event.Kind("forms-column", "{piece} form march column.");

    private final List<Base> group;
    private final Box bounds;

    Reforming(SpqrBattle battle, List<Base> group) {
        super(battle);
        this.group = group;
        this.bounds = table.bounds(group);
    }

    static boolean takes(Order order) {
        return order.is(RANKS) || order.is(COLUMN);
    }

    /** One rank, two ranks, and column. Other frontages are legal too. */
    List<Order> offers() {
        List<Order> offers = new ArrayList<>();
        if (hindrance() == null) {
            offers.add(Order.of(RANKS, group).with(group.size()));
            if (group.size() > 1) {
                offers.add(Order.of(RANKS, group).with((group.size() + 1) / 2));
            }
            offers.add(Order.of(COLUMN, group));
            offers.removeIf(order -> misfit(order) != null);
        }
        return offers;
    }

    @Nullable
    String check(Order order) {
        boolean counted =
                order.is(COLUMN) ? order.amount() == 0 : order.amount() >= 1 && order.amount() <= group.size();
        if (!counted || order.target() != null || !order.legs().isEmpty()) {
            return "A formation is a column, or a frontage from 1 to the number of bases in the group.";
        }
        String hindrance = hindrance();
        return hindrance == null ? misfit(order) : hindrance;
    }

    private @Nullable String hindrance() {
        return isNearEnemy(bounds)
                ? tooNear()
                : battle.purses.refusal(group, battle.purses.cost(group), Purses.Purpose.OTHER);
    }

    private boolean isNearEnemy(Box box) {
        return battle.paces.isNear(group.get(0).side(), box, Math.max(measures.reformClearance, 2 * Box.TOUCH));
    }

    private static String tooNear() {
        return "A group cannot change formation so near the enemy.";
    }

    private @Nullable String misfit(Order order) {
        boolean sameWidth = Math.abs(bounds.width() - files(order) * measures.baseWidth) <= Box.TOUCH;
        if (sameWidth && status.isColumn(group.get(0)) == order.is(COLUMN)) {
            return "They are in that formation already.";
        }
        List<Box> places = places(order);
        for (Box place : places) {
            if (!table.hasRoom(group, place)) {
                return "There is no room for that formation.";
            }
        }
        return isNearEnemy(Box.around(places, bounds.facing())) ? tooNear() : null;
    }

    private static int files(Order order) {
        return order.is(COLUMN) ? 1 : order.amount();
    }

    /** Where each base goes. They keep their order from front to rear, and each type starts a new rank. */
    List<Box> places(Order order) {
        int files = files(order);
        List<Base> sorted = new ArrayList<>(group);
        sorted.sort(Comparator.<Base>comparingLong(base ->
                        Math.round((bounds.halfDepth() - bounds.ahead(table.centre(base))) / measures.baseDepth - 0.5))
                .thenComparingDouble(base -> bounds.aside(table.centre(base))));
        List<Box> places = table.boxes(group);
        int rank = 0;
        int file = 0;
        for (int i = 0; i < sorted.size(); i++) {
            if (file == files
                    || (i > 0 && !sorted.get(i).type().equals(sorted.get(i - 1).type()))) {
                rank++;
                file = 0;
            }
            Point centre = bounds.point(
                    bounds.halfDepth() - (rank + 0.5) * measures.baseDepth,
                    (file++ + 0.5 - files / 2.0) * measures.baseWidth);
            places.set(
                    group.indexOf(sorted.get(i)),
                    Box.at(centre, bounds.facing(), measures.baseWidth, measures.baseDepth));
        }
        return places;
    }

    void apply(Order order) {
        battle.purses.pay(group, battle.purses.cost(group), Purses.Purpose.OTHER);
        List<Box> places = places(order);
        status.set(Slots.COLUMN, group, order.is(COLUMN));
        status.set(Slots.READY, group, false);
        status.set(Slots.MOVED, group, true);
        for (int i = 0; i < group.size(); i++) {
            table.place(group.get(i), places.get(i));
        }
        battle.tell(order.is(COLUMN) ? FORMS_COLUMN : FORMS, group, null, files(order));
        group.forEach(battle.footing::stand);
    }
}
