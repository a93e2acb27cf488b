package acies.bots.search;

import acies.bots.script.Scheme;
import acies.bots.script.Stance;
import acies.table.troops.Stand;
import java.util.List;

/** A change of stance for some troops. */
record Idea(List<Stand> pieces, Stance stance) {
    Scheme appliedTo(Scheme scheme) {
        return scheme.with(pieces, stance);
    }

    boolean changes(Scheme scheme) {
        return pieces.stream().anyMatch(piece -> scheme.of(piece) != stance);
    }
}
