package acies.app.umpire.wire;

import org.jspecify.annotations.Nullable;

/**
 * Answers a page.
 *
 * @param id the same for a tap that is sent again, which then changes nothing
 * @param number of the view that it was made in
 * @param page the key of the page answered
 * @param option the one taken, where the page has options
 * @param roll "one" to have this roll made, "all" for those after it too, or null
 */
public record Tap(
        String id,
        int number,
        Draft draft,
        String page,
        @Nullable String option,
        @Nullable String roll) {}
