package acies.app.wire;

import org.jspecify.annotations.Nullable;

/**
 * How a battle ended.
 *
 * @param winner a side's id, or null for a draw
 * @param text why, as a sentence
 */
public record Verdict(@Nullable String winner, String text) {}
