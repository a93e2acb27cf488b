package acies.table.move;

import acies.engine.play.Aim;
import acies.engine.play.Leg;
import acies.engine.play.Order;
import acies.engine.play.Verb;
import acies.engine.state.Side;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.geometry.Point;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A side sets its troops out anywhere within its zone, starting from the array that it was given. */
public record Deployment(
        Table<?> table, Side side, Box zone, Supplier<List<? extends List<? extends Stand>>> bodies, Proviso proviso)
        implements Manoeuvres {
    /** A ruleset's further reason for refusing a placing, or null. */
    public interface Proviso {
        @Nullable
        String check(March placed);
    }

    public Deployment(Table<?> table, Side side, Box zone, Supplier<List<? extends List<? extends Stand>>> bodies) {
        this(table, side, zone, bodies, placed -> null);
    }

    private static final Verb PLACE = new Verb("place", "Place {piece}", Aim.MOVE);

    @Override
    public String title() {
        return "Deploy";
    }

    @Override
    public String text() {
        return "Drag your troops to where you want them, within the marked zone.";
    }

    @Override
    public List<Verb> verbs() {
        return List.of(Verb.DONE, PLACE);
    }

    @Override
    public List<? extends List<? extends Stand>> groups() {
        return bodies.get();
    }

    @Override
    public boolean isDivisible() {
        return true;
    }

    @Override
    public String label(Order order) {
        return order.is(Verb.DONE) ? "Begin the battle" : order.label();
    }

    @Override
    public Solution solve(List<? extends Stand> pieces, Wish wish) {
        March march = new March(table, pieces);
        if (wish.facing() != null) {
            march.take(Leg.pivot(Facing.between(march.facing(), wish.facing())));
        }
        Box body = march.bounds();
        Box room = new Box(
                zone.x(),
                zone.y(),
                zone.facing(),
                Math.max(0, zone.halfWidth() - (int) body.extent(zone.facing() + Facing.QUARTER)),
                Math.max(0, zone.halfDepth() - (int) body.extent(zone.facing())));
        march.take(march.toward(room.nearestTo(wish.point() == null ? body.centre() : wish.point())));
        // Troops put down on a friend slide off to stand against it, which is how a line is joined up.
        Stand friend = march.standing().troops();
        if (friend != null) {
            march.take(march.toward(beside(march.bounds(), table.box(friend))));
        }
        Order order = Order.of(PLACE, pieces).along(march.legs());
        String refusal = check(order);
        return refusal == null ? Solution.of(order) : Solution.refused(refusal);
    }

    private static Point beside(Box body, Box friend) {
        int outward = friend.edgeToward(body).bearing(friend.facing());
        int along = outward + Facing.QUARTER;
        double offset = friend.centre().along(along, body.centre());
        double flush = Math.copySign(Math.abs(friend.extent(along) - body.extent(along)), offset);
        return friend.centre().step(outward, friend.extent(outward) + body.extent(outward), flush);
    }

    @Override
    public @Nullable String check(Order order) {
        if (order.is(Verb.DONE)) {
            return null;
        }
        if (order.pieces().isEmpty() || !order.pieces().stream().allMatch(table::has)) {
            return "Pick troops that are on the table.";
        }
        if (order.legs().stream().anyMatch(leg -> leg.kind() == Leg.Kind.TURN)) {
            return "Troops are placed as one body.";
        }
        String misshapen = Move.checkShape(order.legs());
        if (misshapen != null) {
            return misshapen;
        }
        March march = March.along(table, table.own(order.pieces()), order.legs());
        for (Box box : march.boxes()) {
            if (!box.corners().stream()
                    .allMatch(corner -> zone.nearestTo(corner).distanceTo(corner) <= Box.TOUCH)) {
                return "Troops must be deployed within the marked zone.";
            }
        }
        Stop standing = march.standing();
        return standing.isShort() ? standing.reason() : proviso.check(march);
    }

    @Override
    public void apply(Order order) {
        if (order.is(PLACE)) {
            March.along(table, table.own(order.pieces()), order.legs()).commit();
        }
    }
}
