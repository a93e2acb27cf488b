package acies.app.wire;

import org.jspecify.annotations.Nullable;

/**
 * A line in the list of games to resume.
 *
 * @param ruleset the ruleset's id
 * @param updated when it was last played, in ISO 8601
 * @param open whether it may be exported
 */
public record SavedGame(
        String id,
        String title,
        String ruleset,
        int turn,
        @Nullable Verdict verdict,
        String updated,
        boolean open) {}
