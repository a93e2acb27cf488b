package acies.rules.hosts.battle;

import acies.engine.play.Verdict;
import acies.engine.state.Side;
import acies.rules.hosts.troops.TroopType;
import org.jspecify.annotations.Nullable;

/** Counts losses, and ends the battle. */
record Victory(Battlefield field) {
    private static final int WHOLE = 100;

    /** In hundredths of a company. */
    record Toll(long lost, long army) {
        double percent() {
            return 100.0 * lost / army;
        }
    }

    Toll toll(Side side) {
        long lost = 0;
        long army = 0;
        for (Company company : field.table().army(side)) {
            TroopType type = company.type();
            int worth = type.isScythed()
                    ? 0
                    : type.isLight() ? field.book().victory().lightWorth() : WHOLE;
            army += worth;
            lost += field.table().isGone(company) ? worth : 0;
        }
        return new Toll(lost, army);
    }

    /** From 0 when whole to 1 when broken. */
    double peril(Side side) {
        return Math.min(1, toll(side).percent() / field.book().victory().breaksAt());
    }

    private boolean isBroken(Toll toll) {
        return 100 * toll.lost() >= field.book().victory().breaksAt() * toll.army();
    }

    /** Of two armies that break in the same turn, the one with the smaller loss keeps the field. */
    void judge(HostsBattle battle) {
        Toll a = toll(Side.A);
        Toll b = toll(Side.B);
        if (isBroken(a) || isBroken(b)) {
            battle.end(smallerLoss(a, b, 0), Verdict.Cause.BROKEN);
        } else if (battle.turn() >= battle.lastTurn()) {
            battle.end(leader(), Verdict.Cause.NIGHTFALL);
        }
    }

    /** The side with the smaller loss by the margin, or null. */
    @Nullable
    Side leader() {
        return smallerLoss(toll(Side.A), toll(Side.B), field.book().victory().margin());
    }

    /** Cross-multiplied, so that a lead of exactly the margin is not lost to rounding. */
    private static @Nullable Side smallerLoss(Toll a, Toll b, int margin) {
        long lead = 100 * (b.lost() * a.army() - a.lost() * b.army());
        if (lead == 0 || Math.abs(lead) < margin * a.army() * b.army()) {
            return null;
        }
        return lead > 0 ? Side.A : Side.B;
    }
}
