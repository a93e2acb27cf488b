package acies.rules.hoplite.battle;

import acies.engine.play.Verdict;
import acies.engine.state.Side;
import org.jspecify.annotations.Nullable;

/** An army breaks when too many of its bases are lost or routing. */
final class Victory extends Chapter {
    private static final double EXACT = 1e-9;

    Victory(HopliteBattle battle) {
        super(battle);
    }

    /** The percentage of the side's bases that are lost or routing. */
    double lost(Side side) {
        double all = 0;
        double lost = 0;
        for (Unit unit : table.army(side)) {
            double worth = unit.card.type().isOpen() ? measures.openOrderWorth : 1;
            all += worth * unit.card.bases();
            lost += worth * (unit.card.bases() - (table.isGone(unit) || units.routs(unit) ? 0 : units.bases(unit)));
        }
        return 100 * lost / all;
    }

    /** Once both sides have had their turn. If both break at once, they are compared as at nightfall. */
    void judge() {
        boolean aBreaks = lost(Side.A) + EXACT >= measures.breaks;
        boolean bBreaks = lost(Side.B) + EXACT >= measures.breaks;
        if (aBreaks != bBreaks) {
            battle.end(aBreaks ? Side.B : Side.A, Verdict.Cause.BROKEN);
        } else if (aBreaks || battle.turn() >= measures.nightfall) {
            battle.end(leader(), aBreaks ? Verdict.Cause.BROKEN : Verdict.Cause.NIGHTFALL);
        }
    }

    /** The side that has lost the smaller share by the margin, or null. */
    @Nullable
    Side leader() {
        double lead = lost(Side.B) - lost(Side.A);
        if (Math.abs(lead) <= EXACT || Math.abs(lead) + EXACT < measures.margin) {
            return null;
        }
        return lead > 0 ? Side.A : Side.B;
    }
}
