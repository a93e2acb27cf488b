package acies.rules.spqr.battle;

import acies.engine.play.Leg;
import acies.table.move.March;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A move with all that follows from it.
 *
 * @param after the standing order that the group has once it is made
 * @param met an enemy that the move ends against, or null
 * @param left what remains of the group's move
 */
record Proposal(
        List<Base> group,
        March march,
        Standing after,
        int cost,
        @Nullable Base met,
        int left) {
    List<Leg> legs() {
        return march.legs();
    }

    /** Whether it would have to charge a legal target that it has come into range of. */
    boolean isEager() {
        if (after == Standing.SKIRMISH || met != null) {
            return false;
        }
        for (Leg leg : legs()) {
            if (leg.isStraightAhead()) {
                return true;
            }
        }
        return false;
    }
}
