package acies.table.scenario;

import acies.table.geometry.Facing;
import java.util.List;

/**
 * One side of a scenario.
 *
 * @param home the bearing of its own table edge
 * @param leaders the general first
 */
public record Force(String name, int home, Record traits, List<Entry> leaders, List<Entry> units) {
    public <T extends Record> T traits(Class<T> type) {
        return type.cast(traits);
    }

    /** Whether the scenario leaves its troops' places open, as in an encounter battle. */
    public boolean isUnplaced() {
        return units.stream().allMatch(unit -> unit.at() == null);
    }

    public Force turned() {
        return new Force(
                name,
                Facing.opposite(home),
                traits,
                leaders.stream().map(Entry::turned).toList(),
                units.stream().map(Entry::turned).toList());
    }
}
