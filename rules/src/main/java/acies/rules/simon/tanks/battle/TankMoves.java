package acies.rules.simon.tanks.battle;

import acies.engine.play.Aim;
import acies.engine.play.Event;
import acies.engine.play.Leg;
import acies.engine.play.Order;
import acies.engine.play.Verb;
import acies.engine.state.Piece;
import acies.engine.state.Side;
import acies.table.geometry.Box;
import acies.table.geometry.Point;
import acies.table.ground.Shapes;
import acies.table.move.Manoeuvres;
import acies.table.move.Move;
import acies.table.move.Overlay;
import acies.table.move.Route;
import acies.table.move.Solution;
import acies.table.move.Wish;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A division moves with one drag. What is left of a tank's move may then be used to place it by itself. */
record TankMoves(TankBattle battle, Side side) implements Manoeuvres {
    private static final Verb MOVE = new Verb("move", "Move {piece}", Aim.MOVE);
    private static final Event.Kind MOVED = new Event.Kind("moved", "{piece} move {distance}.");

    /** How nearly a move is cut to the limit of its command vehicle's reach. */
    private static final int FINEST = 4 * Box.MM;

    @Override
    public Table<Tank> table() {
        return battle.table();
    }

    @Override
    public String title() {
        return "Move";
    }

    @Override
    public String text() {
        return "Drag a division, or pick out single tanks. Only tanks that can see a target will fire at it.";
    }

    @Override
    public List<Verb> verbs() {
        return List.of(Verb.DONE, MOVE);
    }

    @Override
    public String label(Order order) {
        return order.is(Verb.DONE) ? "End the move" : order.label();
    }

    @Override
    public List<List<Tank>> groups() {
        return battle.divisions.groups(side, tank -> left(tank) > Box.TOUCH);
    }

    @Override
    public boolean isDivisible() {
        return true;
    }

    private int left(Piece tank) {
        return battle.numbers.move - battle.state().get(TankSlots.SPENT, tank);
    }

    private int allowance(List<? extends Piece> tanks) {
        int least = battle.numbers.move;
        for (Piece tank : tanks) {
            least = Math.min(least, left(tank));
        }
        return least;
    }

    private @Nullable String refuseTanks(List<? extends Piece> tanks) {
        if (tanks.isEmpty()) {
            return "Pick tanks that are on the table.";
        }
        for (Piece tank : tanks) {
            if (!table().has(tank)) {
                return "Pick tanks that are on the table.";
            }
            if (table().own(tank).badge().unit()
                    != table().own(tanks.get(0)).badge().unit()) {
                return "Move one division at a time.";
            }
        }
        return allowance(tanks) > Box.TOUCH ? null : "Some of those tanks have used their whole move.";
    }

    @Override
    public Solution solve(List<? extends Stand> tanks, Wish wish) {
        String refusal = refuseTanks(tanks);
        if (refusal != null) {
            return Solution.refused(refusal);
        }
        int tooFar = allowance(tanks);
        Move move = toward(tanks, wish, tooFar);
        String straying = battle.divisions.straying(move.march());
        if (straying == null) {
            return Solution.of(Order.of(MOVE, tanks), move);
        }
        // Halve the way to the longest move that keeps the division together.
        List<Leg> legs = List.of();
        for (int safe = 0; tooFar - safe > FINEST; ) {
            int middle = (safe + tooFar) / 2;
            move = toward(tanks, wish, middle);
            if (battle.divisions.straying(move.march()) == null) {
                safe = middle;
                legs = move.legs();
            } else {
                tooFar = middle;
            }
        }
        return legs.isEmpty()
                ? Solution.refused(straying)
                : Solution.of(Order.of(MOVE, tanks).along(legs));
    }

    private Move toward(List<? extends Stand> tanks, Wish wish, int allowance) {
        return new Route(table(), tanks, Tracks.of(battle, tanks, allowance)).toward(wish);
    }

    private Move start(Order order) {
        List<Tank> tanks = table().own(order.pieces());
        return new Move(table(), tanks, Tracks.of(battle, tanks, allowance(tanks)));
    }

    @Override
    public @Nullable String check(Order order) {
        if (order.is(Verb.DONE)) {
            return order.equals(Order.DONE) ? null : "Ending the move names no tanks.";
        }
        if (order.target() != null || order.amount() != 0 || order.legs().isEmpty()) {
            return "A move needs a way to go, and takes no target or number.";
        }
        String refusal = refuseTanks(order.pieces());
        if (refusal != null) {
            return refusal;
        }
        Move move = start(order);
        refusal = move.check(order.legs());
        return refusal == null ? battle.divisions.straying(move.march()) : refusal;
    }

    @Override
    public void apply(Order order) {
        if (order.is(MOVE)) {
            Move move = start(order);
            move.retrace(order.legs());
            int cost = Math.max(battle.numbers.least, allowance(order.pieces()) - move.left());
            order.pieces().forEach(tank -> battle.state().add(TankSlots.SPENT, tank, cost));
            Point from = table().centre(order.piece());
            move.march().commit();
            battle.tell(MOVED, order.pieces(), null, (int) from.distanceTo(table().centre(order.piece())));
        }
    }

    @Override
    public List<Overlay> overlays(List<? extends Stand> tanks) {
        if (refuseTanks(tanks) != null) {
            return List.of();
        }
        Tank tank = table().own(tanks.get(0));
        Box body = table().bounds(tanks);
        Box command = table().box(battle.divisions.command(tank));
        List<Overlay> overlays = new ArrayList<>(Firing.range(battle, tank));
        overlays.add(new Overlay(Overlay.Kind.REACH, Shapes.around(body, allowance(tanks))));
        overlays.add(new Overlay(Overlay.Kind.COMMAND, Shapes.around(command, battle.numbers.command)));
        return overlays;
    }
}
