package acies.app.workshop.wire;

/**
 * A fault in a document.
 *
 * @param line in its YAML
 * @param path of the entry at fault, such as {@code sides.a.units.3}; or empty
 */
public record Trouble(int line, String path, String message) {}
