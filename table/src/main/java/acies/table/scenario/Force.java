package acies.table.scenario;

import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.troops.Temperament;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One side of a scenario.
 *
 * @param home the bearing of its own table edge
 * @param zone where it may deploy, or null for the usual strip along its edge
 * @param temperament how a searching bot commands it, or null to follow its general
 * @param leaders the general first
 */
public record Force(
        String name,
        int home,
        @Nullable Box zone,
        @Nullable Temperament temperament,
        Record traits,
        List<Entry> leaders,
        List<Entry> units) {
    public <T extends Record> T traits(Class<T> type) {
        return type.cast(traits);
    }

    /** Whether the scenario leaves its troops' places open, as in a quick battle. Reinforcements may have theirs. */
    public boolean isUnplaced() {
        return units.stream().allMatch(unit -> unit.at() == null || unit.arrives() > 0)
                && units.stream().anyMatch(unit -> unit.arrives() == 0);
    }

    public Force turned() {
        return new Force(
                name,
                Facing.opposite(home),
                zone == null ? null : zone.turned(),
                temperament,
                traits,
                leaders.stream().map(Entry::turned).toList(),
                units.stream().map(Entry::turned).toList());
    }
}
