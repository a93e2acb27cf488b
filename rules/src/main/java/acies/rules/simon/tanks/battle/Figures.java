package acies.rules.simon.tanks.battle;

import acies.table.geometry.Box;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the rules ask of the figures and do to them. On the screen that is geometry; an umpire asks the players. */
interface Figures {
    /** So many of some tanks, those nearest the firer first. */
    List<Tank> nearest(List<Tank> tanks, int count, Tank firer);

    /** A place beside its division for a repaired tank, or null. */
    @Nullable
    Box berth(Tank tank);
}
