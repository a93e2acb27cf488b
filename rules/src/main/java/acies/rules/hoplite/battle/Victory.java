package acies.rules.hoplite.battle;

import acies.engine.play.Verdict;
import acies.engine.state.Side;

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
        double lostByA = lost(Side.A);
        double lostByB = lost(Side.B);
        boolean aBreaks = lostByA + EXACT >= measures.breaks;
        boolean bBreaks = lostByB + EXACT >= measures.breaks;
        if (aBreaks || bBreaks || battle.turn() >= measures.nightfall) {
            double lead = Math.abs(lostByA - lostByB);
            boolean clear = aBreaks != bBreaks || (lead > EXACT && lead + EXACT >= measures.margin);
            Side better = lostByA < lostByB ? Side.A : Side.B;
            battle.end(clear ? better : null, aBreaks || bBreaks ? Verdict.Cause.BROKEN : Verdict.Cause.NIGHTFALL);
        }
    }
}
