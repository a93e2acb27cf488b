package acies.rules.simon.ancients.procedure;

import acies.engine.form.Key;
import acies.rules.simon.ancients.troops.TroopType;

/** One unit of a melee. */
public record Fighter(
        @Key(about = "its troop type") TroopType type,
        @Key(about = "it is on the enemy's flank or rear") boolean flank,
        @Key(about = "it is uphill of the enemy") boolean uphill,

        @Key(about = "it is fighting another unit, and cannot strike at this one")
        boolean busy) {}
