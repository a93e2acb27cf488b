package acies.rules.simon.common;

import acies.engine.play.Order;
import acies.engine.play.Roll;
import acies.engine.play.Verb;
import acies.engine.state.Piece;
import acies.engine.state.Side;
import acies.table.move.Manoeuvres;
import acies.table.move.Solution;
import acies.table.move.Wish;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A phase in which each unit may be given one enemy: one unit at a time by dragging it to its target, and all that are
 * left by a single order, which ends the phase.
 */
public abstract class Targeting<P extends Stand> implements Manoeuvres {
    /**
     * How a phase is put to the player.
     *
     * @param one gives a unit its target
     * @param all gives every unit its best
     * @param pass the label for ending the phase
     */
    public record Wording(String title, String text, Verb one, Verb all, String pass) {}

    private final Table<P> table;
    private final Side side;
    private final Wording wording;

    protected Targeting(Table<P> table, Side side, Wording wording) {
        this.table = table;
        this.side = side;
        this.wording = wording;
    }

    /** One piece for each of a side's units on the table. */
    protected abstract List<P> units(Side owner);

    /** The reason why the unit of a piece on the table cannot act at all, or null. */
    protected abstract @Nullable String unready(P unit);

    /** The order of a ready unit against an enemy on the table, or the reason why there is none. */
    protected abstract Solution aim(P unit, P target);

    /** The reason for refusing an order that names one ready unit and an enemy on the table, or null. */
    protected abstract @Nullable String refuse(P unit, P target, Order order);

    /** The order that a ready unit would best be given, or null. */
    protected abstract @Nullable Order best(P unit);

    /** The roll that a legal order leads to. */
    protected abstract Roll<?, ?> roll(P unit, P target);

    /** Carries out a legal order for one unit. */
    protected abstract void perform(P unit, P target, Order order);

    /** All the pieces of the unit that a piece belongs to. */
    protected List<P> whole(P piece) {
        return List.of(piece);
    }

    /** Whether a ready unit has any legal order. */
    protected boolean hasTarget(P unit) {
        for (P target : units(side.enemy())) {
            if (aim(unit, target).order() != null) {
                return true;
            }
        }
        return false;
    }

    @Override
    public final Table<P> table() {
        return table;
    }

    @Override
    public final Side side() {
        return side;
    }

    @Override
    public final String title() {
        return wording.title();
    }

    @Override
    public final String text() {
        return wording.text();
    }

    @Override
    public final String label(Order order) {
        return order.is(Verb.DONE) ? wording.pass() : order.label();
    }

    @Override
    public final List<Verb> verbs() {
        return List.of(Verb.DONE, wording.one(), wording.all());
    }

    private boolean canAct(P unit) {
        return unready(unit) == null && hasTarget(unit);
    }

    private boolean anyCanAct() {
        for (P unit : units(side)) {
            if (canAct(unit)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public final List<List<P>> groups() {
        List<List<P>> groups = new ArrayList<>();
        for (P unit : units(side)) {
            if (canAct(unit)) {
                groups.add(whole(unit));
            }
        }
        return groups;
    }

    /** Each unit's own orders are left to {@link #offersFor}, since there are dozens of them in all. */
    @Override
    public final List<Order> offers() {
        return Stream.concat(offersForAll().stream(), Stream.of(Order.DONE)).toList();
    }

    @Override
    public final List<Order> offersForAll() {
        return anyCanAct() ? List.of(Order.of(wording.all())) : List.of();
    }

    @Override
    public final List<Order> offersFor(List<? extends Stand> pieces) {
        List<Order> offers = new ArrayList<>();
        if (refuseUnit(pieces) == null) {
            for (P target : units(side.enemy())) {
                Order order = aim(table.own(pieces.get(0)), target).order();
                if (order != null) {
                    offers.add(order);
                }
            }
        }
        return offers;
    }

    @Override
    public final Solution solve(List<? extends Stand> pieces, Wish wish) {
        String refusal = refuseUnit(pieces);
        if (refusal != null) {
            return Solution.refused(refusal);
        }
        P unit = table.own(pieces.get(0));
        Stand target = wish.target();
        if (target == null) {
            return solveWithoutTarget(unit, wish);
        }
        refusal = refuseTarget(target);
        return refusal == null ? aim(unit, table.own(target)) : Solution.refused(refusal);
    }

    /** Answers a drag that ends on open table. */
    protected Solution solveWithoutTarget(P unit, Wish wish) {
        return Solution.refused("Drag them on to an enemy.");
    }

    private @Nullable String refuseUnit(List<? extends Piece> pieces) {
        if (pieces.isEmpty() || !table.has(pieces.get(0))) {
            return "Pick a unit that is on the table.";
        }
        P unit = table.own(pieces.get(0));
        return whole(unit).containsAll(pieces) ? unready(unit) : "Pick one unit at a time.";
    }

    private @Nullable String refuseTarget(@Nullable Piece target) {
        boolean valid = target != null
                && target.side() != side
                && table.has(target)
                && !table.own(target).isLeader();
        return valid ? null : "The target must be enemy troops on the table.";
    }

    @Override
    public final @Nullable String check(Order order) {
        if (!order.is(wording.one())) {
            if (!order.equals(Order.of(order.verb()))) {
                return "That order names no troops, target or move.";
            }
            return order.is(Verb.DONE) || anyCanAct() ? null : "No unit is left that can do that.";
        }
        String refusal = order.amount() == 0 ? refuseUnit(order.pieces()) : "That order takes no number.";
        if (refusal == null) {
            refusal = refuseTarget(order.target());
        }
        return refusal == null ? refuse(table.own(order.piece()), target(order), order) : refusal;
    }

    private P target(Order order) {
        return table.own(Objects.requireNonNull(order.target()));
    }

    @Override
    public final boolean continuesAfter(Order order) {
        return order.is(wording.one());
    }

    @Override
    public final void apply(Order order) {
        if (order.is(wording.one())) {
            perform(table.own(order.piece()), target(order), order);
        } else if (order.is(wording.all())) {
            for (P unit : units(side)) {
                Order best = bestIfReady(unit);
                if (best != null) {
                    apply(best);
                }
            }
        }
    }

    private @Nullable Order bestIfReady(P unit) {
        return table.has(unit) && unready(unit) == null ? best(unit) : null;
    }

    /** Under the order to all, later units may choose otherwise once they have seen what the first did. */
    @Override
    public final List<Roll<?, ?>> forecast(Order order) {
        if (order.is(wording.one())) {
            return List.of(roll(table.own(order.piece()), target(order)));
        }
        List<Roll<?, ?>> rolls = new ArrayList<>();
        for (P unit : units(side)) {
            Order best = order.is(wording.all()) ? bestIfReady(unit) : null;
            if (best != null) {
                rolls.addAll(forecast(best));
            }
        }
        return rolls;
    }
}
