package acies.rules.simon.ancients.battle;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the rules ask of the figures and do to them. On the screen that is geometry; an umpire asks the players. */
interface Figures {
    boolean isEngaged(Unit unit);

    boolean isInCover(Unit unit);

    /** Whether light troops that were left out still have their target before them. */
    boolean bears(Unit unit, Unit target);

    void putBehindLine(Unit unit);

    /** Without turning. False if it goes over the table's edge. */
    boolean fallBack(Unit unit, int bearing, int distance);

    /** The formed friend nearest a commander, or null. */
    @Nullable
    Unit refuge(Unit leader);

    /** From a unit to the nearest of some commanders, who are on the table. */
    int distance(Unit unit, List<Unit> leaders);
}
