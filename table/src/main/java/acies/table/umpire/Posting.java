package acies.table.umpire;

import acies.engine.play.Snapshot;
import java.util.List;
import java.util.Map;

/**
 * An entry with what it did to the game, under stable names. A stored game is taken up from these, and no rule is run
 * to learn what they did.
 *
 * @param turn in which it began
 * @param cells those of the battle that it changed; an empty value is a return to the first
 * @param notes likewise, of what only the umpire remembers
 * @param agenda as it left it
 */
public record Posting(
        Entry entry,
        int turn,
        Minute.Status status,
        Map<String, String> cells,
        Map<String, String> notes,
        List<Snapshot.Pending> agenda) {}
