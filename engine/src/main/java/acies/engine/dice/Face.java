package acies.engine.dice;

/** What one die showed. */
public record Face(int sides, int value) {}
