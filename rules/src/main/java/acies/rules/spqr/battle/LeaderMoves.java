package acies.rules.spqr.battle;

import acies.engine.play.Aim;
import acies.engine.play.Event;
import acies.engine.play.Leg;
import acies.engine.play.Order;
import acies.engine.play.Verb;
import acies.engine.state.Piece;
import acies.table.geometry.Box;
import acies.table.geometry.Point;
import acies.table.ground.Shapes;
import acies.table.move.March;
import acies.table.move.Move;
import acies.table.move.Overlay;
import acies.table.move.Solution;
import acies.table.move.Wish;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A leader moves once in his side's phase, free and in any direction, and may join a base. */
final class LeaderMoves extends Chapter {
    static final Verb RIDE = new Verb("ride", "Move {piece}", Aim.MOVE);
    static final Verb JOIN = new Verb("join", "{piece} joins {target}", Aim.JOIN);

    private static final Event.Kind RIDES = new Event.Kind("rides", "{piece} moves.");
    private static final Event.Kind JOINS = new Event.Kind("joins", "{piece} joins {other}.");

    LeaderMoves(SpqrBattle battle) {
        super(battle);
    }

    static boolean takes(Order order) {
        return order.is(RIDE) || order.is(JOIN);
    }

    /** The base that a point is on, or null. */
    static @Nullable Base under(Table<Base> table, Point point) {
        return table.overlapped(Box.at(point, 0, 0, 0), List.of());
    }

    private Move move(List<Base> leader) {
        return new Move(table, leader, battle.paces.anyWay(measures.leaderMove));
    }

    Solution solve(List<Base> leader, Wish wish) {
        String idle = idle(leader);
        if (idle != null) {
            return Solution.refused(idle);
        }
        Stand target = wish.target();
        Point point = target == null ? wish.point() : table.centre(target);
        if (point == null) {
            return Solution.refused(
                    "A leader has no front. Drag him to where he should go, or on to a base to join it.");
        }
        Order join = Order.of(JOIN, leader).at(under(table, point));
        if (check(join) == null) {
            return Solution.of(join);
        }
        Move move = move(leader);
        move.go(move.march().toward(point));
        return move.march().standing().isShort()
                ? Solution.refused(move.march().standing().reason())
                : Solution.of(Order.of(RIDE, leader), move);
    }

    /** The nearest base of each unit that he could join: those that hold the line first, and then the nearest. */
    List<Order> offers(List<Base> leader) {
        List<Order> offers = new ArrayList<>();
        if (idle(leader) != null) {
            return offers;
        }
        Point from = table.centre(leader.get(0));
        List<Base> near =
                table.within(leader.get(0), measures.leaderMove, leader.get(0).side());
        near.sort(Comparator.<Base, Boolean>comparing(base -> base.type().isMissile() || base.type().expendable)
                .thenComparingDouble(base -> from.distanceTo(table.centre(base))));
        List<Integer> units = new ArrayList<>();
        for (Base base : near) {
            Order join = Order.of(JOIN, leader).at(base);
            if (!units.contains(base.badge().unit()) && check(join) == null) {
                units.add(base.badge().unit());
                offers.add(join);
            }
        }
        return offers;
    }

    private @Nullable String idle(List<Base> pieces) {
        if (pieces.size() != 1 || !pieces.get(0).isLeader()) {
            return "That order is for one leader on his own.";
        }
        return state.is(Slots.READY, pieces.get(0)) ? null : "A leader moves once in a turn, while he is on the table.";
    }

    @Nullable
    String check(Order order) {
        List<Base> leader = table.own(order.pieces());
        String idle = idle(leader);
        if (idle != null) {
            return idle;
        }
        Piece target = order.target();
        if (order.amount() != 0 || order.is(RIDE) == order.legs().isEmpty() || order.is(JOIN) == (target == null)) {
            return "A leader either moves, or names a base to join.";
        }
        Move move = move(leader);
        if (target == null) {
            return move.check(order.legs());
        }
        Base host = table.own(target);
        if (host.isEnemyOf(order.piece()) || host.isLeader() || !status.isStanding(host) || status.hasLeader(host)) {
            return "A leader can join a friendly base that is not routing and has no leader with it.";
        }
        // He has joined once his own base would touch it, so an enemy against its front is not in his way.
        Leg leg = move.march().toward(table.box(host).nearestTo(table.centre(order.piece())));
        double share = Math.max(0, 1 - (double) measures.baseDepth / Math.max(1, leg.length()));
        return move.follow(List.of(Leg.go((int) (leg.amount() * share), (int) (leg.aside() * share))));
    }

    void apply(Order order) {
        Piece target = order.target();
        state.set(Slots.READY, order.piece(), false);
        if (target == null) {
            March.along(table, table.own(order.pieces()), order.legs()).commit();
        } else {
            table.join(order.piece(), target);
        }
        battle.tell(target == null ? RIDES : JOINS, order.piece(), target, 0);
    }

    List<Box> ghost(Order join) {
        Box host = table.box(Objects.requireNonNull(join.target()));
        return List.of(table.box(join.piece()).movedTo(host.point(-host.halfDepth(), 0), host.facing()));
    }

    List<Overlay> overlays(Base leader) {
        Box box = table.box(leader);
        Overlay reach = new Overlay(Overlay.Kind.REACH, Shapes.around(box, measures.leaderMove));
        return battle.purses.officers(leader.side()).contains(leader)
                ? List.of(reach, new Overlay(Overlay.Kind.COMMAND, Shapes.around(box, measures.commandRange)))
                : List.of(reach);
    }
}
