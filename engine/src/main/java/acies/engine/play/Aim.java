package acies.engine.play;

/** What an order is for, in terms that hold in any ruleset. Bots and the page know orders only by this. */
public enum Aim {
    /** Ends the phase, or declines. */
    PASS,
    MOVE,
    ATTACK,
    SHOOT,
    /** Mends a unit: rallying, re-forming. */
    RALLY,
    EVADE,
    /** Stays where it is, when it might evade or pursue. */
    STAND,
    PURSUE,
    /** Keeps contact with an enemy that has given ground. */
    FOLLOW_UP,
    /** The three standing orders. */
    ADVANCE,
    HOLD,
    SKIRMISH,
    /** Changes a unit's shape or facing where it stands. */
    FORMATION,
    /** A leader joins a unit. */
    JOIN,
    BID,
    /** Hands points to a subordinate. */
    ALLOT,
    /** Spares a unit the roll that the order's forecast shows. */
    SPARE,
    /** Takes something that is usually worth having, such as the first move. */
    ACCEPT
}
