package acies.app.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game as one side may see it.
 *
 * @param id the game's id, with the secret of the link if it was reached by one
 * @param number rises with every change, an undo too; a request that quotes another is stale
 * @param ruleset the ruleset's title
 * @param seat the side it is shown to; when two humans share a screen, the one who must decide; empty for a watcher
 * @param lastTurn the turn on which night falls
 * @param pieces those on the table
 * @param prompt null unless this seat must decide
 * @param logStart the index of the first entry of {@code log}: the request's {@code since}, or the whole log's length
 *     if that is less. The page keeps that many of the entries it has
 * @param settled how many entries of the log can no longer be undone, and so the highest {@code since} to ask with
 */
public record View(
        String id,
        int number,
        String ruleset,
        Scenario scenario,
        String seat,
        Table table,
        List<Side> sides,
        int turn,
        int lastTurn,
        String phase,
        List<Piece> pieces,
        @Nullable Prompt prompt,
        int logStart,
        List<LogEntry> log,
        int settled,
        boolean canUndo,
        Seating seating,
        @Nullable Verdict verdict) {}
