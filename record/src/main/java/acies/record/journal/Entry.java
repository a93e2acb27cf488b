package acies.record.journal;

import acies.engine.play.Snapshot;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One order and all that followed from it. A journal's first entry is the opening of the battle, and has no order.
 *
 * @param dice the faces rolled
 * @param typed which of those, from 0, a player rolled and typed in; null if none
 * @param cells the slots that changed; an empty value is a slot that went back to its first value
 * @param agenda what is left to do afterwards; null if that did not change
 */
public record Entry(
        @Nullable String side,
        @Nullable WrittenOrder order,
        List<Integer> dice,
        @Nullable List<Integer> typed,
        List<Happening> events,
        Map<String, String> cells,
        @Nullable List<Snapshot.Pending> agenda) {}
