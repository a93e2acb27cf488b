package acies.table.move;

import acies.engine.play.Leg;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.geometry.Point;
import acies.table.ground.Going;
import acies.table.ground.TerrainKind;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A march that is paid for. The solver builds one leg by leg, and the check of an order follows its legs again. */
public final class Move {
    private static final int MOST_LEGS = 8;
    private static final int LONGEST_LEG = 100_000 * Box.MM;

    private final March march;
    private final Gait gait;
    private int left;
    private int manoeuvres;
    private Stop stop = Stop.after(0);

    public Move(Table<?> table, List<? extends Stand> pieces, Gait gait) {
        this.march = new March(table, pieces);
        this.gait = gait;
        this.left = gait.allowance();
    }

    public March march() {
        return march;
    }

    public List<Leg> legs() {
        return march.legs();
    }

    /** What is left of the allowance. */
    public int left() {
        return left;
    }

    /** What cut the last leg short, if anything did. */
    public Stop stop() {
        return stop;
    }

    /** Refuses legs that no move could have, before any sum is done with them. */
    public static @Nullable String checkShape(List<Leg> legs) {
        for (Leg leg : legs) {
            int most = leg.kind() == Leg.Kind.GO ? LONGEST_LEG : Facing.HALF;
            int mostAside = leg.kind() == Leg.Kind.GO ? LONGEST_LEG : 0;
            if (leg.amount() < -most || leg.amount() > most || leg.aside() < -mostAside || leg.aside() > mostAside) {
                return "A leg of that move is out of range.";
            }
        }
        return legs.size() > MOST_LEGS ? "A move has at most " + MOST_LEGS + " legs." : null;
    }

    /** Takes every leg in full, or gives the reason why it cannot. The last leg may end on troops it passes. */
    public @Nullable String follow(List<Leg> legs) {
        String misshapen = checkShape(legs);
        if (misshapen != null) {
            return misshapen;
        }
        for (Leg leg : legs) {
            boolean straight = leg.kind() == Leg.Kind.GO;
            if (straight && !leg.isStraightAhead() && !gait.anyDirection()) {
                return "These troops move only straight ahead.";
            }
            int price = price(leg);
            if (price >= Gait.NEVER) {
                return "These troops cannot make that manoeuvre.";
            }
            if (price > left + Box.TOUCH) {
                return straight
                        ? "That is further than they can move."
                        : "They have too little of their move left for that manoeuvre.";
            }
            stop = march.look(leg, gait);
            if (stop.isShort()) {
                return stop.reason();
            }
            pay(leg, price);
        }
        return null;
    }

    /** Takes and pays for legs that have been checked, without looking again. */
    public void retrace(List<Leg> legs) {
        legs.forEach(leg -> pay(leg, price(leg)));
    }

    /** The reason why the legs are not a legal move that ends clear of other troops, or null. */
    public @Nullable String check(List<Leg> legs) {
        String refusal = follow(legs);
        if (refusal != null) {
            return refusal;
        }
        Stop standing = march.standing();
        return standing.isShort() ? standing.reason() : null;
    }

    /** Goes as much of a straight leg as is free and can be paid for. */
    public void go(Leg leg) {
        if (leg.length() == 0) {
            stop = Stop.after(0);
            return;
        }
        double budget = (double) Math.max(0, left) / leg.length();
        boolean open = isOpen(leg);
        double share = open ? Math.min(1, budget) : 1;
        for (int i = 0; !open && i < march.boxes().size(); i++) {
            share = Math.min(share, going(i, leg).reach(budget));
        }
        Leg affordable = March.cut(leg, share * leg.length());
        stop = march.lookForRoom(affordable, gait);
        Leg free = March.cut(affordable, stop.distance());
        // Cutting a slanting leg bends it a hair, which may take it into something that it was sliding past.
        boolean bent =
                free.aside() != 0 && stop.isShort() && march.look(free, gait).isShort();
        if (free.length() <= Box.TOUCH || bent) {
            return;
        }
        int cost = open ? free.length() : cost(free);
        if (cost <= left + Box.TOUCH) {
            pay(free, cost);
        } else {
            // It bends a straight leg too, by enough to meet sooner a terrain edge that it nearly runs along.
            go(March.cut(free, (double) free.length() * Math.max(0, left) / cost));
        }
    }

    /** Makes as much of a wheel or pivot as is free and can be paid for, or all of a turn. Returns the angle made. */
    public int manoeuvre(Leg leg) {
        int sign = Integer.signum(leg.amount());
        int size = Math.abs(leg.amount());
        if (price(leg) > left) {
            size = leg.kind() == Leg.Kind.TURN ? 0 : affordable(leg.kind(), sign, size);
        }
        if (size > 0) {
            stop = march.look(new Leg(leg.kind(), sign * size, 0), gait);
            size = (int) stop.distance();
        }
        if (size > 0) {
            Leg made = new Leg(leg.kind(), sign * size, 0);
            pay(made, price(made));
        }
        return sign * size;
    }

    private int affordable(Leg.Kind kind, int sign, int tooDear) {
        int frontage = march.bounds().width();
        int low = 0;
        int high = tooDear;
        while (high - low > 1) {
            int middle = (low + high) / 2;
            if (gait.price(new Leg(kind, sign * middle, 0), frontage, manoeuvres) <= left) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private int price(Leg leg) {
        if (leg.kind() == Leg.Kind.GO) {
            return isOpen(leg) ? leg.length() : cost(leg);
        }
        return gait.price(leg, march.bounds().width(), manoeuvres);
    }

    /** Most legs meet no terrain that matters, which is told more quickly for the body than for each piece. */
    private boolean isOpen(Leg leg) {
        Box body = march.bounds();
        int margin = march.boxes().size() == 1 ? 0 : body.bound();
        return !march.table()
                .ground()
                .mayMeet(body.centre(), body.point(leg.amount(), leg.aside()), margin + Box.TOUCH, this::slows);
    }

    private boolean slows(TerrainKind terrain) {
        for (Stand mover : march.pieces()) {
            if (gait.drag(mover, terrain) != 1) {
                return true;
            }
        }
        return false;
    }

    /** The body goes at the pace of its slowest piece. */
    private int cost(Leg leg) {
        double cost = 0;
        for (int i = 0; i < march.boxes().size(); i++) {
            cost = Math.max(cost, going(i, leg).cost(1));
        }
        return (int) (cost * leg.length());
    }

    private Going going(int piece, Leg leg) {
        Point from = march.boxes().get(piece).centre();
        Stand mover = march.pieces().get(piece);
        return march.table()
                .ground()
                .going(
                        from,
                        from.step(march.facing(), leg.amount(), leg.aside()),
                        terrain -> gait.drag(mover, terrain));
    }

    private void pay(Leg leg, int price) {
        left -= price;
        manoeuvres += leg.kind() == Leg.Kind.GO ? 0 : 1;
        march.take(leg);
    }

    /** Snaps to an enemy that the move has reached. See {@link Snap}. */
    public boolean meet(Stand target, int grip) {
        return Snap.toContact(march, target, Math.max(0, left), grip);
    }
}
