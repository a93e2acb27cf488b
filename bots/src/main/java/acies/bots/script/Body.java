package acies.bots.script;

import acies.table.game.TableBattle;
import acies.table.game.Tactics;
import acies.table.geometry.Box;
import acies.table.geometry.Point;
import acies.table.troops.Plan;
import acies.table.troops.Role;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A group of a bot's own troops, as it stood when the phase began. */
public final class Body {
    final List<? extends Stand> pieces;
    final Box bounds;
    /** The piece that speaks for the body: the first that is not a leader. */
    final Stand lead;

    final int pace;
    final int reach;
    final int range;

    /** The enemies that it saw when it was put back to move later, having made no attack. */
    @Nullable
    List<Foe> passedOver;

    private final Table<?> table;
    private Plan plan;

    Body(TableBattle<?> view, List<? extends Stand> pieces) {
        Tactics tactics = view.tactics();
        this.table = view.table();
        this.pieces = pieces;
        this.bounds = table.bounds(pieces);
        Stand first = pieces.get(0);
        int slowest = Integer.MAX_VALUE;
        for (Stand piece : pieces) {
            slowest = Math.min(slowest, tactics.pace(piece));
            first = first.isLeader() ? piece : first;
        }
        this.lead = first;
        this.plan = first.badge().plan();
        this.pace = slowest;
        this.reach = tactics.reach(first);
        this.range = tactics.range(first);
    }

    Role role() {
        return lead.role();
    }

    Plan plan() {
        return plan;
    }

    /** Sets the scenario's plan aside. */
    Body under(Plan other) {
        plan = other;
        return this;
    }

    Point centre() {
        return bounds.centre();
    }

    /** Whether it is made of more than one unit. */
    boolean isMixed() {
        for (Stand piece : pieces) {
            if (piece.badge().unit() != lead.badge().unit()) {
                return true;
            }
        }
        return false;
    }

    boolean isPresent() {
        return table.has(lead);
    }

    /** Whether it does its work by shooting. */
    boolean shoots() {
        return range > 0
                && (reach == 0
                        || role().isLight()
                        || role() == Role.MISSILE
                        || role() == Role.ARTILLERY
                        || plan() == Plan.SKIRMISH);
    }
}
