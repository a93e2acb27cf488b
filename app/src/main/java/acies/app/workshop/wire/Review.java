package acies.app.workshop.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An army, priced and held against its list and a collection.
 *
 * @param points of each unit; 0 for one at fault
 * @param size the number of draws that its list's limits are for
 * @param byBases whether each draw is a base, and not a unit
 * @param advice where it strays from the list or the collection. It may be played all the same
 * @param csv empty if it has faults
 */
public record Review(
        List<Integer> points,
        int bases,
        int size,
        boolean byBases,
        List<Quota> quotas,
        List<String> advice,
        List<Trouble> faults,
        String yaml,
        String csv) {
    public record Quota(String name, int count, int min, int max, List<Recruit> recruits) {}

    /** A unit that a line of the list offers. */
    public record Recruit(String doc, int points) {}

    /**
     * An army to review, or to reroll a unit of.
     *
     * @param collection the id of a saved one
     * @param other an army that draws on the same collection
     * @param unit the index of the unit to reroll
     */
    public record Inspection(
            String army,
            @Nullable String collection,
            @Nullable String other,
            @Nullable Integer unit) {}
}
