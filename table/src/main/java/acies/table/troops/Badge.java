package acies.table.troops;

import acies.engine.state.Side;
import acies.table.geometry.Box;

/**
 * What a scenario settles about a piece, whatever the ruleset.
 *
 * @param unit the same for all pieces that came from one entry, such as the tanks of a division
 * @param commander the index of the leader whose command it is in, or -1
 * @param host the index of the piece that a leader starts with, or -1
 * @param arrives the turn in which it comes on, or 0 if it starts on the table
 */
public record Badge(
        int index,
        String id,
        Side side,
        String name,
        Role role,
        Figure figure,
        Plan plan,
        int unit,
        int commander,
        int host,
        int arrives,
        Box start) {}
