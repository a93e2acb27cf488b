package acies.app.umpire.wire;

import java.util.List;

/**
 * What is left of an army, as a file.
 *
 * @param notes what had to be merged or left out
 */
public record Survivors(String name, String yaml, List<String> notes) {}
