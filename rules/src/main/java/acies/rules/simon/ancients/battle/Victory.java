package acies.rules.simon.ancients.battle;

import acies.engine.play.Verdict;
import acies.engine.state.Side;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An army breaks by the formed units that it has lost. Nightfall is judged by stands. */
record Victory(AncientBattle battle) {
    private static final int WHOLE = 100;

    void judge() {
        boolean a = isBroken(Side.A);
        boolean b = isBroken(Side.B);
        if (a != b) {
            battle.end(a ? Side.B : Side.A, Verdict.Cause.BROKEN);
        } else if (a || battle.turn() >= battle.lastTurn()) {
            battle.end(leader(), a ? Verdict.Cause.BROKEN : Verdict.Cause.NIGHTFALL);
        }
    }

    /** The side that has lost the smaller share of its stands by the margin, or null. */
    @Nullable
    Side leader() {
        long standsOfA = stands(Side.A);
        long standsOfB = stands(Side.B);
        long lead = WHOLE * (standsLost(Side.B) * standsOfA - standsLost(Side.A) * standsOfB);
        if (lead == 0 || Math.abs(lead) < battle.numbers.margin * standsOfA * standsOfB) {
            return null;
        }
        return lead > 0 ? Side.A : Side.B;
    }

    private boolean isBroken(Side side) {
        return unitsLost(side) >= breakPoint(side);
    }

    /** An army with no formed units is broken by the loss of its light ones. */
    private List<Unit> counted(Side side) {
        List<Unit> formed = new ArrayList<>(battle.table().army(side));
        formed.removeIf(Unit::isLight);
        return formed.isEmpty() ? battle.table().army(side) : formed;
    }

    int breakPoint(Side side) {
        return (counted(side).size() * battle.numbers.breaks + WHOLE - 1) / WHOLE;
    }

    int unitsLost(Side side) {
        return (int) counted(side).stream().filter(battle.table()::isGone).count();
    }

    int stands(Side side) {
        return battle.table().army(side).stream()
                .mapToInt(unit -> unit.spec().bases())
                .sum();
    }

    int standsLost(Side side) {
        return stands(side)
                - battle.table().army(side).stream().mapToInt(battle::stands).sum();
    }
}
