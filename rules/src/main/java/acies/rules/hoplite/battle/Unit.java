package acies.rules.hoplite.battle;

import acies.rules.hoplite.troops.UnitCard;
import acies.table.troops.Badge;
import acies.table.troops.Stand;

/** A unit, or a general. A general's card is his bodyguard's, and says only how he moves. */
final class Unit extends Stand {
    final UnitCard card;

    Unit(Badge badge, UnitCard card) {
        super(badge);
        this.card = card;
    }
}
