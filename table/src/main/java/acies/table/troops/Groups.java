package acies.table.troops;

import acies.engine.state.Piece;
import acies.table.geometry.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;

/** Finds bodies of troops that hang together. */
public final class Groups {
    private Groups() {}

    /** Pieces that face one way and are joined edge to edge, where the ruleset lets the pair join. */
    public static <P extends Stand> List<List<P>> aligned(
            Table<?> table, List<P> pieces, BiPredicate<? super P, ? super P> mayJoin) {
        return connected(pieces, (one, other) -> isAligned(table, one, other) && mayJoin.test(one, other));
    }

    /** Whether two pieces face one way and share some edge. */
    public static boolean isAligned(Table<?> table, Piece one, Piece other) {
        Box box = table.box(one);
        Box next = table.box(other);
        return box.facing() == next.facing()
                && Math.abs(box.x() - next.x()) <= box.bound() + next.bound()
                && box.contact(next) > 0;
    }

    /** The sets that a symmetric link joins, each beginning with its earliest member. */
    public static <T> List<List<T>> connected(List<T> members, BiPredicate<? super T, ? super T> linked) {
        List<List<T>> sets = new ArrayList<>();
        boolean[] taken = new boolean[members.size()];
        for (int first = 0; first < taken.length; first++) {
            if (taken[first]) {
                continue;
            }
            List<T> set = new ArrayList<>();
            set.add(members.get(first));
            for (int reached = 0; reached < set.size(); reached++) {
                for (int other = first + 1; other < taken.length; other++) {
                    if (!taken[other] && linked.test(set.get(reached), members.get(other))) {
                        taken[other] = true;
                        set.add(members.get(other));
                    }
                }
            }
            sets.add(set);
        }
        return sets;
    }
}
