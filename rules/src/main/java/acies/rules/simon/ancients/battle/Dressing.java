package acies.rules.simon.ancients.battle;

import acies.engine.play.Aim;
import acies.engine.play.Leg;
import acies.engine.play.Order;
import acies.engine.play.Verb;
import acies.engine.state.Side;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.geometry.Point;
import acies.table.ground.Shapes;
import acies.table.move.March;
import acies.table.move.Move;
import acies.table.move.Overlay;
import acies.table.move.Solution;
import acies.table.move.Wish;
import acies.table.troops.Role;
import acies.table.troops.Stand;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Unengaged units may go back or sideways to close the gaps in the line, but never forward. */
final class Dressing extends BodyOrders {
    private static final Verb DRESS = new Verb("dress", "Dress {piece}", Aim.FORMATION);
    private static final Verb CLOSE_UP = new Verb("close-up", "Close the gaps", Aim.RALLY);

    /** How many of its own depths a unit will step back to close up to a neighbour. */
    private static final double ABREAST = 1.5;

    Dressing(AncientBattle battle, Side side) {
        super(battle, side);
    }

    @Override
    public String title() {
        return "Dress the line";
    }

    @Override
    public String text() {
        return "Drag units back or sideways, never forward, to close gaps in your line.";
    }

    @Override
    public List<Verb> verbs() {
        return List.of(Verb.DONE, DRESS, CLOSE_UP);
    }

    @Override
    public String label(Order order) {
        return order.is(Verb.DONE) ? "End the half-bound" : order.label();
    }

    @Override
    @Nullable
    String spent(Unit unit) {
        if (unit.isLeader()) {
            return "Commanders move in the move step.";
        }
        return battle.state().is(AncientSlots.DRESSED, unit) ? "They have already dressed the line." : null;
    }

    @Override
    public List<Order> offersForAll() {
        return canCloseUp() ? List.of(Order.of(CLOSE_UP)) : List.of();
    }

    @Override
    public boolean isDressing() {
        return true;
    }

    @Override
    public boolean isForegone() {
        return groups().isEmpty();
    }

    @Override
    public boolean continuesAfter(Order order) {
        return order.is(DRESS);
    }

    @Override
    public Solution solve(List<? extends Stand> pieces, Wish wish) {
        String refusal = refuseBody(pieces);
        Point point = wish.point();
        if (refusal != null || point == null) {
            return Solution.refused(refusal == null ? "Units that dress the line neither turn nor attack." : refusal);
        }
        Move move = start(pieces, Stride.Kind.DRESS);
        Leg wanted = move.march().toward(point);
        move.go(Leg.go(Math.min(0, wanted.amount()), wanted.aside()));
        return Solution.of(Order.of(DRESS, pieces), move);
    }

    @Override
    public @Nullable String check(Order order) {
        String refusal = refuseExtras(order, order.is(DRESS), false);
        if (refusal != null || order.is(Verb.DONE)) {
            return refusal;
        }
        if (order.is(CLOSE_UP)) {
            return canCloseUp() ? null : "There is no gap that can be closed.";
        }
        refusal = refuseBody(order.pieces());
        if (refusal != null) {
            return refusal;
        }
        if (order.legs().isEmpty()
                || order.legs().stream().anyMatch(leg -> leg.kind() != Leg.Kind.GO || leg.amount() > 0)) {
            return "Units dress the line by going back or sideways, never forward.";
        }
        return start(order.pieces(), Stride.Kind.DRESS).check(order.legs());
    }

    @Override
    public void apply(Order order) {
        if (order.is(DRESS)) {
            March.along(table(), table().own(order.pieces()), order.legs()).commit();
            order.pieces().forEach(unit -> battle.state().set(AncientSlots.DRESSED, unit, true));
            battle.tell(Events.DRESSED, order.pieces(), null, 0);
        } else if (order.is(CLOSE_UP)) {
            List<Unit> line = line();
            for (int i = 1; i < line.size(); i++) {
                Order closing = closing(line, i);
                if (closing != null) {
                    apply(closing);
                }
            }
        }
    }

    /** The formed foot, from the middle of the line outward. */
    private List<Unit> line() {
        List<Unit> line = table().troops(side(), unit -> unit.role() == Role.LINE);
        if (!line.isEmpty()) {
            Point middle = table().bounds(line).centre();
            line.sort(Comparator.comparingDouble(unit -> middle.distanceTo(table().centre(unit))));
        }
        return line;
    }

    private boolean canCloseUp() {
        List<Unit> line = line();
        return IntStream.range(1, line.size()).anyMatch(i -> closing(line, i) != null);
    }

    /** The step that brings a unit against its nearest neighbour on the inner side, or null if it needs or has none. */
    private @Nullable Order closing(List<Unit> line, int index) {
        Unit unit = line.get(index);
        Box box = table().box(unit);
        Leg shortest = null;
        for (Unit inner : line.subList(0, index)) {
            Box other = table().box(inner);
            double ahead = box.ahead(other.front()) - box.halfDepth();
            double gap = box.gapAlong(box.facing() + Facing.QUARTER, other);
            if (other.facing() == box.facing()
                    && gap > -Box.TOUCH
                    && ahead < box.depth()
                    && ahead > -ABREAST * box.depth()) {
                Leg leg = Leg.go(
                        (int) Math.min(0, ahead), (int) Math.copySign(Math.max(0, gap), box.aside(other.centre())));
                shortest = shortest == null || leg.length() < shortest.length() ? leg : shortest;
            }
        }
        if (shortest == null || shortest.length() <= Box.TOUCH) {
            return null;
        }
        Order order = Order.of(DRESS, unit).along(List.of(shortest));
        return check(order) == null ? order : null;
    }

    @Override
    public List<Overlay> overlays(List<? extends Stand> pieces) {
        if (refuseBody(pieces) != null) {
            return List.of();
        }
        Box body = table().bounds(pieces);
        Box backward = Box.at(
                body.point(body.halfDepth() * 2.0, 0), Facing.opposite(body.facing()), body.width(), body.depth());
        return List.of(new Overlay(Overlay.Kind.REACH, Shapes.arc(backward, battle.numbers.dress, Facing.QUARTER)));
    }
}
