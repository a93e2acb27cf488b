package acies.rules.spqr.battle;

import acies.table.geometry.Box;
import acies.table.geometry.Point;
import acies.table.troops.Groups;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Groups: bases joined edge to edge, none of them shaken, with no mixed rank. */
final class Grouping extends Chapter {
    Grouping(SpqrBattle battle) {
        super(battle);
    }

    /** The largest groups that some bases make, each under one standing order. */
    List<List<Base>> of(List<Base> bases) {
        return of(bases, true);
    }

    private List<List<Base>> of(List<Base> bases, boolean byOrder) {
        List<List<Base>> groups = new ArrayList<>();
        for (List<Base> set : Groups.aligned(table, bases, (one, other) -> joins(one, other, byOrder))) {
            List<Base> pure = unmixed(set);
            if (pure.size() == set.size()) {
                groups.add(set);
            } else {
                set.removeAll(pure);
                groups.addAll(of(pure, byOrder));
                groups.addAll(of(set, byOrder));
            }
        }
        return groups;
    }

    private boolean joins(Base one, Base other, boolean byOrder) {
        if (status.shaken(one) + status.shaken(other) > 0
                || (byOrder && status.order(one) != status.order(other))
                || status.isColumn(one) != status.isColumn(other)) {
            return false;
        }
        return !isAbreast(one, other) || (one.type().equals(other.type()) && !status.isColumn(one));
    }

    boolean isAbreast(Base one, Base other) {
        return Math.abs(table.box(one).ahead(table.centre(other))) < measures.baseDepth - Box.TOUCH;
    }

    /** Those of a set whose type is that of the first base in their rank. */
    private List<Base> unmixed(List<Base> set) {
        boolean alike = true;
        for (Base base : set) {
            alike &= base.type().equals(set.get(0).type());
        }
        if (alike) {
            return set;
        }
        List<Base> pure = new ArrayList<>(set.size());
        for (Base base : set) {
            if (pure.stream().noneMatch(other -> !other.type().equals(base.type()) && isAbreast(base, other))) {
                pure.add(base);
            }
        }
        return pure;
    }

    /** Groups that have come together take the order that most of their bases have. */
    List<List<Base>> unite(List<Base> bases) {
        List<List<Base>> groups = of(bases, false);
        for (List<Base> group : groups) {
            int[] votes = new int[Standing.ALL.size()];
            Standing most = status.order(group.get(0));
            for (Base base : group) {
                Standing order = status.order(base);
                votes[order.ordinal()]++;
                most = votes[order.ordinal()] > votes[most.ordinal()] ? order : most;
            }
            if (most != Standing.SKIRMISH || shoots(group)) {
                status.setOrder(group, most);
            }
        }
        return groups;
    }

    static boolean shoots(List<Base> group) {
        for (Base base : group) {
            if (!base.type().shoots()) {
                return false;
            }
        }
        return true;
    }

    /** Why some pieces cannot now be given one order together, or null. */
    @Nullable
    String refusal(List<Base> pieces) {
        if (pieces.isEmpty()) {
            return "Pick a group to give the order to.";
        }
        for (Base base : pieces) {
            if (base.isLeader()) {
                return "A leader moves on his own, or rides with the base that he has joined.";
            }
            if (!state.is(Slots.READY, base)) {
                return idle(base);
            }
        }
        return pieces.size() == 1 || of(pieces).size() == 1
                ? null
                : "Those bases are not one group: they must be unshaken, edge to edge and under one order, with no mixed rank.";
    }

    private String idle(Base base) {
        if (!table.has(base)) {
            return "That base is not on the table.";
        }
        if (status.isRouting(base)) {
            return "Routers take no orders.";
        }
        if (status.isPursuing(base)) {
            return "Pursuers take no orders until they are rallied.";
        }
        if (state.is(Slots.CHARGING, base)) {
            return "A base that has declared a charge moves only when the charge is resolved.";
        }
        if (status.isEngaged(base)) {
            return "A base in close combat cannot move.";
        }
        return state.is(Slots.HALTED, base)
                ? "A base that has been halted stands for a turn."
                : "That base has already moved this turn.";
    }

    /** A base with those of its force that stand behind it. */
    List<Base> file(Base head, List<Base> force) {
        Box box = table.box(head);
        List<Base> file = new ArrayList<>(List.of(head));
        for (Base base : force) {
            Point centre = table.centre(base);
            if (table.facing(base) == box.facing()
                    && box.ahead(centre) < -box.halfDepth()
                    && Math.abs(box.aside(centre)) < box.halfWidth()) {
                file.add(base);
            }
        }
        return file;
    }
}
