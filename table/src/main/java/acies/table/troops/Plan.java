package acies.table.troops;

/** What a scenario would have troops do at first. It guides the bots and binds no one. */
public enum Plan {
    ADVANCE,
    /** Stand until the enemy is close, or the battle has gone on without them. */
    HOLD,
    /** Hang back for the first turns, as a refused wing does. */
    REFUSE,
    /** Go round the nearer flank. */
    ENVELOP,
    /** Shoot, and fight hand to hand only at good odds. */
    SKIRMISH,
    /** Wait until the rest of the army is fighting. */
    RESERVE
}
