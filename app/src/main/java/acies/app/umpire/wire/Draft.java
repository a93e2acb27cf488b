package acies.app.umpire.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A page as it has been filled in so far.
 *
 * @param entry the one that it belongs to, or null for a new one of this action and side
 * @param reopened the key of the entry's page that was opened
 * @param dice the faces typed, parted by commas; null for those that the page already has
 */
public record Draft(
        @Nullable Integer entry,
        String action,
        String side,
        String reopened,
        List<Filled> values,
        @Nullable String dice) {}
