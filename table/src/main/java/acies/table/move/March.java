package acies.table.move;

import acies.engine.play.Leg;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.geometry.Point;
import acies.table.geometry.Sweep;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A trial move of pieces as one rigid body. Nothing on the table changes until {@link #commit}. */
public final class March {
    private final Table<?> table;
    private final List<? extends Stand> pieces;
    private final List<Box> boxes;
    private final List<Leg> legs = new ArrayList<>(3);
    private @Nullable Box bounds;

    public March(Table<?> table, List<? extends Stand> pieces) {
        this.table = table;
        this.pieces = pieces;
        this.boxes = table.boxes(pieces);
    }

    /** Where legs would put the pieces, whatever is in the way. */
    public static March along(Table<?> table, List<? extends Stand> pieces, List<Leg> legs) {
        March march = new March(table, pieces);
        legs.forEach(march::take);
        return march;
    }

    public Table<?> table() {
        return table;
    }

    public List<? extends Stand> pieces() {
        return pieces;
    }

    /** Where each piece now stands. */
    public List<Box> boxes() {
        return boxes;
    }

    /** The legs taken so far. */
    public List<Leg> legs() {
        return legs;
    }

    /** The body faces as its first piece does. */
    public int facing() {
        return boxes.get(0).facing();
    }

    public Box bounds() {
        if (bounds == null) {
            bounds = Box.around(boxes, facing());
        }
        return bounds;
    }

    /** The straight leg that goes so far on a bearing. */
    public Leg toward(int bearing, int distance) {
        int angle = bearing - facing();
        return Leg.go((int) (distance * Facing.cos(angle)), (int) (distance * Facing.sin(angle)));
    }

    /** The straight leg that brings the body's centre to a point. */
    public Leg toward(Point point) {
        return Leg.go((int) bounds().ahead(point), (int) bounds().aside(point));
    }

    /** Takes a leg without looking. */
    public void take(Leg leg) {
        if (leg.amount() == 0 && leg.aside() == 0) {
            return;
        }
        int facing = facing();
        Point pivot = pivot(leg);
        for (int i = 0; i < boxes.size(); i++) {
            Box box = boxes.get(i);
            boxes.set(
                    i,
                    switch (leg.kind()) {
                        case GO -> box.moved(facing, leg.amount(), leg.aside());
                        case WHEEL, PIVOT -> box.rotated(pivot, leg.amount());
                        case TURN -> box.movedTo(box.centre(), box.facing() + leg.amount());
                    });
        }
        legs.add(leg);
        bounds = null;
    }

    private Point pivot(Leg leg) {
        if (leg.kind() == Leg.Kind.GO || leg.kind() == Leg.Kind.TURN) {
            return Point.CENTRE;
        }
        Box body = bounds();
        return leg.kind() == Leg.Kind.PIVOT
                ? body.centre()
                : body.point(body.halfDepth(), Integer.signum(leg.amount()) * (double) body.halfWidth());
    }

    /** How much of a leg is free, over its whole swept path: a distance, or the size of an angle. */
    public Stop look(Leg leg, Passage passage) {
        return switch (leg.kind()) {
            case GO -> lookAlong(leg, passage);
            case WHEEL, PIVOT -> lookRound(leg, passage);
            case TURN -> lookAtTurn(leg);
        };
    }

    private Stop lookAlong(Leg leg, Passage passage) {
        return leg.length() == 0 ? Stop.after(0) : slide(leg, along(leg, passage));
    }

    private Obstacles along(Leg leg, Passage passage) {
        Box body = bounds();
        Point middle = body.point(leg.amount() / 2.0, leg.aside() / 2.0);
        Box swept =
                Box.at(middle, facing(), body.width() + Math.abs(leg.aside()), body.depth() + Math.abs(leg.amount()));
        return new Obstacles(table, pieces, passage, swept);
    }

    private Stop slide(Leg leg, Obstacles obstacles) {
        Stop stop = Stop.after(leg.length());
        double east = east(leg);
        double north = north(leg);
        for (int i = 0; i < boxes.size() && stop.distance() > 0; i++) {
            stop = obstacles.slide(pieces.get(i), boxes.get(i), east, north, stop);
        }
        return stop;
    }

    private double east(Leg leg) {
        return (leg.amount() * Facing.sin(facing()) + leg.aside() * Facing.cos(facing())) / leg.length();
    }

    private double north(Leg leg) {
        return (leg.amount() * Facing.cos(facing()) - leg.aside() * Facing.sin(facing())) / leg.length();
    }

    private Stop lookRound(Leg leg, Passage passage) {
        Point pivot = pivot(leg);
        int swing = Math.min(Facing.arc(leg.amount(), 2.0 * bounds().bound()), 2 * bounds().bound());
        Obstacles obstacles = new Obstacles(table, pieces, passage, swept(leg, pivot, swing));
        Stop stop = Stop.after(Math.abs(leg.amount()));
        for (int i = 0; i < boxes.size() && stop.distance() > 0; i++) {
            stop = obstacles.turn(pieces.get(i), boxes.get(i), pivot, Integer.signum(leg.amount()), stop);
        }
        return stop;
    }

    /** In a wheel of up to a quarter turn, only the front goes forward and only the outer rear corner swings out. */
    private Box swept(Leg leg, Point pivot, int swing) {
        Box body = bounds();
        if (leg.kind() != Leg.Kind.WHEEL || Math.abs(leg.amount()) > Facing.QUARTER) {
            return body.grown(swing);
        }
        double sin = Facing.sin(Math.abs(leg.amount()));
        int ahead = (int) (body.width() * sin);
        int outside = (int) Math.min(body.furthestFrom(pivot) - body.width(), body.depth() * sin);
        return Box.at(
                        body.point(ahead / 2.0, -Integer.signum(leg.amount()) * outside / 2.0),
                        body.facing(),
                        body.width() + outside,
                        body.depth() + ahead)
                .grown(Box.TOUCH);
    }

    /** Men turn where they stand, so only where they end up matters. */
    private Stop lookAtTurn(Leg leg) {
        if (leg.amount() % Facing.HALF != 0) {
            List<Box> turned = boxes.stream()
                    .map(box -> box.movedTo(box.centre(), box.facing() + leg.amount()))
                    .toList();
            for (int i = 0; i < turned.size(); i++) {
                Stop stop = standing(
                        pieces.get(i), turned.get(i), new Obstacles(table, pieces, Passage.SOLID, turned.get(i)));
                for (int other = 0; other < i; other++) {
                    if (turned.get(i).overlaps(turned.get(other))) {
                        stop = new Stop(0, Stop.Cause.TROOPS, pieces.get(other));
                    }
                }
                if (stop.isShort()) {
                    return stop;
                }
            }
        }
        return Stop.after(Math.abs(leg.amount()));
    }

    /** What, if anything, keeps the body from stopping where it now is. */
    public Stop standing() {
        Obstacles obstacles = new Obstacles(table, pieces, Passage.SOLID, bounds());
        for (int i = 0; i < boxes.size(); i++) {
            Stop stop = standing(pieces.get(i), boxes.get(i), obstacles);
            if (stop.isShort()) {
                return stop;
            }
        }
        return Stop.after(0);
    }

    private Stop standing(Stand piece, Box box, Obstacles obstacles) {
        if (piece.isLeader()) {
            // A rider may hang over an edge with his host, so only his centre need be on the table.
            boolean fits = table.ground().margin(Box.at(box.centre(), 0, 0, 0)) >= -Box.TOUCH;
            return fits ? Stop.after(0) : new Stop(0, Stop.Cause.EDGE, null);
        }
        if (!table.ground().holds(box)) {
            return new Stop(0, table.ground().margin(box) < -Box.TOUCH ? Stop.Cause.EDGE : Stop.Cause.TERRAIN, null);
        }
        Stand other = obstacles.under(box);
        return other == null ? Stop.after(0) : new Stop(0, Stop.Cause.TROOPS, other);
    }

    /** A straight leg cut to a length. */
    static Leg cut(Leg leg, double length) {
        if (length >= leg.length()) {
            return leg;
        }
        return Leg.go((int) (leg.amount() * (length / leg.length())), (int) (leg.aside() * (length / leg.length())));
    }

    /** The longest free part of a straight leg that does not end on troops that it passes through. */
    public Stop lookForRoom(Leg leg, Passage passage) {
        if (leg.length() == 0) {
            return Stop.after(0);
        }
        Obstacles obstacles = along(leg, passage);
        Stop stop = slide(leg, obstacles);
        for (int i = 0; i < boxes.size() && stop.distance() > 0; i++) {
            Leg part = cut(leg, stop.distance());
            Box end = boxes.get(i).moved(facing(), part.amount(), part.aside());
            Stand other = pieces.get(i).isLeader() ? null : obstacles.under(end);
            if (other != null) {
                double room = Sweep.room(boxes.get(i), east(leg), north(leg), table.box(other), stop.distance());
                stop = new Stop(room < stop.distance() ? room : 0, Stop.Cause.TROOPS, other);
                i = -1;
            }
        }
        return stop;
    }

    /** Goes as much of a straight leg as it can, and never stops on other troops. */
    public Stop go(Leg leg, Passage passage) {
        Stop stop = lookForRoom(leg, passage);
        take(cut(leg, stop.distance()));
        return stop;
    }

    /** Moves the whole body so that one of its pieces comes to stand in a given place. It adds no leg. */
    void carry(int piece, Box place) {
        Box from = boxes.get(piece);
        int angle = place.facing() - from.facing();
        boxes.replaceAll(box ->
                box.movedTo(place.point(from.ahead(box.centre()), from.aside(box.centre())), box.facing() + angle));
        bounds = null;
    }

    /** Puts the pieces back where they stood before they were carried. */
    void putBack(List<Box> places) {
        Collections.copy(boxes, places);
        bounds = null;
    }

    public void commit() {
        for (int i = 0; i < boxes.size(); i++) {
            table.place(pieces.get(i), boxes.get(i));
        }
    }
}
