package acies.record.store;

import java.util.List;

/**
 * What the server keeps of a game besides its journal.
 *
 * @param scenario the id of the scenario that it was started from, or empty
 * @param number that of its latest view
 * @param undo the lengths of the journal that undo may go back to, the latest last
 */
public record Bookmark(String scenario, int number, List<Integer> undo) {}
