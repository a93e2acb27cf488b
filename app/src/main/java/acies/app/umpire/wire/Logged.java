package acies.app.umpire.wire;

import java.util.List;

/**
 * An entry of the log.
 *
 * @param status done, open, refused, struck or held
 * @param notices its corrections, and why it has no effect
 * @param phase the one that it led into, or empty
 * @param pages those that can be corrected
 */
public record Logged(
        int index,
        int turn,
        String action,
        String side,
        String title,
        String status,
        List<Remark> story,
        List<String> notices,
        String phase,
        List<Named> pages,
        boolean strikable) {}
