package acies.rules.hosts.procedure;

import acies.engine.data.BadInput;
import acies.engine.data.Words;
import acies.engine.form.Key;
import acies.rules.hosts.troops.Catalogue;
import acies.rules.hosts.troops.Special;
import acies.rules.hosts.troops.Troops;
import acies.table.scenario.Roster;

/** The like companies on one side of a melee. */
public record Contingent(
        @Key(inline = true) Troops troops,

        @Key(about = "companies in contact", min = 1, max = Roster.MOST_PIECES, otherwise = "1")
        int stands,

        @Key(about = "charged this turn") boolean charging,
        @Key(about = "in cover") boolean cover,

        @Key(about = "uphill of the enemy, which only house rules reward")
        boolean uphill,

        @Key(about = "hits already on the company that takes the next", max = Catalogue.MOST_HITS - 1, otherwise = "0")
        int hits,

        @Key(about = "how many are close-order foot with a rank behind", max = Roster.MOST_PIECES, otherwise = "0")
        int supported,

        @Key(about = "how many are hit in flank or rear", max = Roster.MOST_PIECES, otherwise = "0")
        int flanked,

        @Key(about = "how many roll their dice against another enemy", max = Roster.MOST_PIECES, otherwise = "0")
        int busy) {
    public Contingent {
        if (troops.type().isScythed()) {
            throw new BadInput(Words.plain(troops.type().id()) + " fight no melee; use the procedure 'scythes'");
        }
        if (supported + flanked + busy > stands) {
            throw new BadInput("supported, flanked and busy companies come to more than the " + stands + " in contact");
        }
        if (supported > 0 && !troops.type().isCloseOrderFoot()) {
            throw new BadInput("only close-order foot gain from a rank behind, not "
                    + Words.plain(troops.type().id()));
        }
        if (supported > 0 && troops.special() == Special.LEGION) {
            throw new BadInput("a legion with a rank behind is not in lines; leave out 'special' or 'supported'");
        }
    }

    /** The next round's contingent. Hits fill one company before the next, and those hit in the flank fall first. */
    Contingent after(int taken, int stamina) {
        int lost = Math.min(stands, (hits + taken) / stamina);
        int left = stands - lost;
        int stillFlanked = Math.max(0, flanked - lost);
        int stillBusy = Math.min(busy, left - stillFlanked);
        return new Contingent(
                troops,
                left,
                false,
                cover,
                uphill,
                left == 0 ? 0 : (hits + taken) % stamina,
                Math.min(supported, left - stillFlanked - stillBusy),
                stillFlanked,
                stillBusy);
    }
}
