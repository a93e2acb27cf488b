package acies.table.troops;

import acies.engine.state.FlagSlot;
import acies.engine.state.IntSlot;
import acies.engine.state.Layout;
import acies.engine.state.Piece;
import acies.engine.state.PieceSlot;
import acies.engine.state.Side;
import acies.engine.state.State;
import acies.engine.state.Whole;
import acies.table.geometry.Box;
import acies.table.geometry.Point;
import acies.table.ground.Ground;
import acies.table.ground.TerrainKind;
import acies.table.scenario.VictoryConditions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Where everything stands. All that it knows is in the battle's state. */
public final class Table<P extends Stand> {
    /** A ruleset's layout extends this one. */
    public static final Layout LAYOUT = Places.LAYOUT.extend();

    private static final FlagSlot<Piece> AWAITED = LAYOUT.flag(Piece.class, "awaited");
    private static final PieceSlot<Piece> HOST = LAYOUT.piece(Piece.class, "host");
    private static final IntSlot<Side> HOME = LAYOUT.number(Side.class, "home");
    private static final List<IntSlot<Whole>> HELD = IntStream.rangeClosed(1, VictoryConditions.MOST_OBJECTIVES)
            .mapToObj(number -> LAYOUT.number(Whole.class, "held-" + number))
            .toList();

    private final State state;
    private final Ground ground;
    private final List<P> pieces;
    private final List<List<P>> troops;
    private final List<List<P>> leaders;
    private final Places<P> places;

    public Table(State state, Ground ground, List<P> pieces) {
        this.state = state;
        this.ground = ground;
        this.pieces = pieces;
        this.troops = List.of(select(pieces, Side.A, false), select(pieces, Side.B, false));
        this.leaders = List.of(select(pieces, Side.A, true), select(pieces, Side.B, true));
        this.places = new Places<>(state, ground.table(), pieces);
    }

    private Table(State copy, Table<P> original) {
        this.state = copy;
        this.ground = original.ground;
        this.pieces = original.pieces;
        this.troops = original.troops;
        this.leaders = original.leaders;
        this.places = new Places<>(copy, original.places);
    }

    /** The same table over a fresh copy of its state. */
    public Table<P> over(State copy) {
        return new Table<>(copy, this);
    }

    /** Takes another table's index, once its state has been copied to this one's. That is quicker than making it again. */
    public void follow(Table<?> original) {
        places.follow(original.places);
    }

    private static <P extends Stand> List<P> select(List<P> pieces, Side side, boolean leaders) {
        return pieces.stream()
                .filter(piece -> piece.side() == side && piece.isLeader() == leaders)
                .toList();
    }

    public Ground ground() {
        return ground;
    }

    /** A piece of an order or a slot, as the ruleset's own type. */
    public P own(Piece piece) {
        return places.piece(piece.index());
    }

    public List<P> own(List<? extends Piece> some) {
        List<P> own = new ArrayList<>(some.size());
        for (int i = 0; i < some.size(); i++) {
            own.add(own(some.get(i)));
        }
        return own;
    }

    /** A side's whole army but its leaders, on the table or not. */
    public List<P> army(Side side) {
        return troops.get(side.ordinal());
    }

    /** A side's leaders, on the table or not. The first is its general. */
    public List<P> leaders(Side side) {
        return leaders.get(side.ordinal());
    }

    /** A side's troops that are on the table, in a new list. */
    public List<P> troops(Side side) {
        return troops(side, piece -> true);
    }

    public List<P> troops(Side side, Predicate<? super P> wanted) {
        List<P> army = army(side);
        List<P> present = new ArrayList<>(army.size());
        for (int i = 0; i < army.size(); i++) {
            P piece = army.get(i);
            if (has(piece) && wanted.test(piece)) {
                present.add(piece);
            }
        }
        return present;
    }

    public boolean has(Piece piece) {
        return places.has(piece);
    }

    /** Whether it is a reinforcement that has not yet come on. */
    public boolean awaits(Piece piece) {
        return state.is(AWAITED, piece);
    }

    /** Whether it was on the table and has been taken off. */
    public boolean isGone(Piece piece) {
        return !has(piece) && !awaits(piece);
    }

    public void await(Piece piece) {
        state.set(AWAITED, piece, true);
    }

    /** Where it stands, or last stood. */
    public Box box(Piece piece) {
        return places.of(piece);
    }

    public Box[] boxArray(List<? extends Piece> some) {
        Box[] boxes = new Box[some.size()];
        for (int i = 0; i < boxes.length; i++) {
            boxes[i] = box(some.get(i));
        }
        return boxes;
    }

    /** In a new list, whose size is fixed. */
    public List<Box> boxes(List<? extends Piece> some) {
        return Arrays.asList(boxArray(some));
    }

    /** The box round a group, facing as its first piece does. */
    public Box bounds(List<? extends Piece> group) {
        return group.size() == 1 ? box(group.get(0)) : Box.around(boxes(group), facing(group.get(0)));
    }

    public Point centre(Piece piece) {
        return box(piece).centre();
    }

    public int facing(Piece piece) {
        return box(piece).facing();
    }

    /** Puts a piece down without looking at what is there. Leaders who ride with it go too. */
    public void place(Piece piece, Box box) {
        put(piece, box);
        state.set(HOST, piece, null);
        List<P> riders = leaders(piece.side());
        for (int i = 0; i < riders.size(); i++) {
            if (piece.equals(state.get(HOST, riders.get(i)))) {
                join(riders.get(i), piece);
            }
        }
    }

    private void put(Piece piece, Box box) {
        places.put(piece, box);
        state.set(AWAITED, piece, false);
    }

    /** Leaders who rode with it stay where they are. */
    public void remove(Piece piece) {
        places.remove(piece);
        state.set(HOST, piece, null);
        for (P leader : leaders(piece.side())) {
            if (piece.equals(state.get(HOST, leader))) {
                state.set(HOST, leader, null);
            }
        }
    }

    /** The leader rides at the host's back until he is placed elsewhere. */
    public void join(Piece leader, Piece host) {
        Box box = box(host);
        put(leader, box(leader).movedTo(box.point(-box.halfDepth(), 0), box.facing()));
        state.set(HOST, leader, host);
    }

    public @Nullable P host(Piece leader) {
        Piece host = state.get(HOST, leader);
        return host == null ? null : own(host);
    }

    /** The most senior leader who rides with it, or null. */
    public @Nullable P leaderWith(Piece piece) {
        List<P> riders = leaders(piece.side());
        for (int i = 0; i < riders.size(); i++) {
            if (piece.equals(state.get(HOST, riders.get(i)))) {
                return riders.get(i);
            }
        }
        return null;
    }

    /** The leader whose command it is in, on the table or not; null if its side has none. */
    public @Nullable P commander(Stand piece) {
        return piece.badge().commander() < 0 ? null : pieces.get(piece.badge().commander());
    }

    /** The bearing of a side's own table edge. */
    public int home(Side side) {
        return state.get(HOME, side);
    }

    public void setHome(Side side, int bearing) {
        state.set(HOME, side, bearing);
    }

    /** For how many turns running an objective has been held: above 0 by side a, and below by b. */
    public int held(int objective) {
        return state.get(HELD.get(objective), Whole.BATTLE);
    }

    public void setHeld(int objective, int turns) {
        state.set(HELD.get(objective), Whole.BATTLE, turns);
    }

    /** Between the nearest points. */
    public int distance(Piece one, Piece other) {
        return box(one).distanceTo(box(other));
    }

    public boolean isWithin(Piece one, Piece other, int distance) {
        return box(one).isWithin(box(other), distance + Box.TOUCH);
    }

    /** A quick test that is false only when no part of the piece is so near the point. */
    public boolean mayBeWithin(Piece piece, int x, int y, long distance) {
        Box box = box(piece);
        double east = (double) box.x() - x;
        double north = (double) box.y() - y;
        double reach = (double) distance + box.bound();
        return east * east + north * north <= reach * reach;
    }

    /** A quick, generous list of a side's troops on the table: all that are within a distance of a box, and some that are not. */
    public List<P> near(Box box, int distance, Side side) {
        return places.near(box, distance, side, List.of());
    }

    /** Whether any of those is wanted. It stops at the first. */
    public boolean anyNear(Box box, int distance, Side side, Predicate<? super P> wanted) {
        return places.anyNear(box, distance, side, wanted);
    }

    /** The troops of both sides that are near a box, but for some. */
    public List<P> near(Box box, int distance, List<? extends Piece> except) {
        return places.near(box, distance, null, except);
    }

    public List<P> near(Box box, int distance) {
        return near(box, distance, List.of());
    }

    /** A side's troops within a distance of a piece, the piece itself apart. With 0, those that touch it. */
    public List<P> within(Piece piece, int distance, Side side) {
        if (distance == 0) {
            return places.touching(piece, side);
        }
        Box box = box(piece);
        List<P> near = near(box, distance, side);
        near.removeIf(other -> other.equals(piece) || !box.isWithin(box(other), distance + Box.TOUCH));
        return near;
    }

    /** The wanted troop of a side whose centre is nearest, or null. */
    public @Nullable P nearest(Piece piece, Side side, Predicate<? super P> wanted) {
        Point from = centre(piece);
        P nearest = null;
        double least = Double.POSITIVE_INFINITY;
        List<P> army = army(side);
        for (int i = 0; i < army.size(); i++) {
            P other = army.get(i);
            double distance = from.distanceTo(centre(other));
            if (distance < least && has(other) && !other.equals(piece) && wanted.test(other)) {
                least = distance;
                nearest = other;
            }
        }
        return nearest;
    }

    /** Whether a piece could stand there: on passable ground, and on no other troops. */
    public boolean hasRoom(Piece piece, Box box) {
        return hasRoom(List.of(piece), box);
    }

    /** The same for one of some pieces that are all to be put down afresh. */
    public boolean hasRoom(List<? extends Piece> lifted, Box box) {
        for (P other : near(box, 0, lifted)) {
            if (box.crowds(box(other))) {
                return false;
            }
        }
        return ground.holds(box);
    }

    /** Some troops, other than those excepted, that a box would overlap; or null. */
    public @Nullable P overlapped(Box box, List<? extends Piece> except) {
        for (P other : near(box, 0, except)) {
            if (box.overlaps(box(other))) {
                return other;
            }
        }
        return null;
    }

    /** Whether a piece's centre is in terrain of a wanted kind. */
    public boolean isIn(Piece piece, Predicate<TerrainKind> wanted) {
        return ground.at(centre(piece), wanted) != null;
    }

    public boolean isUphill(Piece upper, Piece lower) {
        return ground.isUphill(centre(upper), centre(lower));
    }

    /** Sight runs between centres, always from the earlier piece, so that two pieces agree about it. */
    public boolean sees(Piece one, Piece other) {
        return one.index() < other.index()
                ? !ground.hides(centre(one), centre(other))
                : !ground.hides(centre(other), centre(one));
    }

    /** Troops of a kind that screens which stand on the line between two centres, or null. */
    public @Nullable P screen(Piece one, Piece other, Predicate<? super P> screens) {
        Point from = centre(one.index() < other.index() ? one : other);
        Point to = centre(one.index() < other.index() ? other : one);
        int length = (int) from.distanceTo(to);
        Box line = Box.at(
                Point.near(((double) from.x() + to.x()) / 2, ((double) from.y() + to.y()) / 2),
                from.bearingTo(to),
                0,
                length);
        for (P between : near(line, 0, List.of(one, other))) {
            if (line.overlaps(box(between)) && screens.test(between)) {
                return between;
            }
        }
        return null;
    }
}
