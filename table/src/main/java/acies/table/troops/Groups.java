package acies.table.troops;

import acies.engine.state.Piece;
import acies.table.geometry.Box;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;

/** Finds bodies of troops that hang together. */
public final class Groups {
    private interface Link {
        boolean joins(int one, int other);
    }

    private Groups() {}

    /** Pieces that face one way and are joined edge to edge, where the ruleset lets the pair join. */
    public static <P extends Stand> List<List<P>> aligned(
            Table<?> table, List<P> pieces, BiPredicate<? super P, ? super P> mayJoin) {

        Box[] boxes = table.boxArray(pieces);
        return joined(
                pieces,
                (one, other) ->
                        boxes[one].isFlushWith(boxes[other]) && mayJoin.test(pieces.get(one), pieces.get(other)));
    }

    /** Whether two pieces face one way and share some edge. */
    public static boolean isAligned(Table<?> table, Piece one, Piece other) {
        return table.box(one).isFlushWith(table.box(other));
    }

    /** The sets that a symmetric link joins, each beginning with its earliest member. */
    public static <T> List<List<T>> connected(List<T> members, BiPredicate<? super T, ? super T> linked) {
        return joined(members, (one, other) -> linked.test(members.get(one), members.get(other)));
    }

    private static <T> List<List<T>> joined(List<T> members, Link link) {
        List<List<T>> sets = new ArrayList<>(members.size());
        // Those that are in a set come first, in the order that they were reached, and the rest follow in their own.
        int[] order = new int[members.size()];
        Arrays.setAll(order, i -> i);
        int taken = 0;
        while (taken < order.length) {
            List<T> set = new ArrayList<>(order.length - taken);
            for (int reached = taken++; reached < taken; reached++) {
                set.add(members.get(order[reached]));
                for (int next = taken; next < order.length; next++) {
                    int other = order[next];
                    if (link.joins(order[reached], other)) {
                        System.arraycopy(order, taken, order, taken + 1, next - taken);
                        order[taken++] = other;
                    }
                }
            }
            sets.add(set);
        }
        return sets;
    }
}
