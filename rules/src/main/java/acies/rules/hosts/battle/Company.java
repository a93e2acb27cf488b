package acies.rules.hosts.battle;

import acies.rules.hosts.troops.TroopType;
import acies.rules.hosts.troops.Troops;
import acies.table.troops.Badge;
import acies.table.troops.Stand;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A company on its stand, or a general on his. A general has no troops. */
public final class Company extends Stand {
    private final @Nullable Troops troops;
    private final String legion;
    private final boolean assigned;

    /**
     * @param troops as they fight when not in lines
     * @param legion the id of the legion that it belongs to or commands, or empty
     * @param assigned whether the scenario put it under one general
     */
    Company(Badge badge, @Nullable Troops troops, String legion, boolean assigned) {
        super(badge);
        this.troops = troops;
        this.legion = legion;
        this.assigned = assigned;
    }

    private Company(Company old, String name) {
        super(old.badge(), name);
        this.troops = old.troops;
        this.legion = old.legion;
        this.assigned = old.assigned;
    }

    Company labelled(String name) {
        return new Company(this, name);
    }

    Troops troops() {
        return Objects.requireNonNull(troops);
    }

    TroopType type() {
        return troops().type();
    }

    boolean hasLegion() {
        return !legion.isEmpty();
    }

    boolean sharesLegion(Company other) {
        return hasLegion() && side() == other.side() && legion.equals(other.legion);
    }

    boolean isAssigned() {
        return assigned;
    }
}
