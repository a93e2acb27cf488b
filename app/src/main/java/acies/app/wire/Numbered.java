package acies.app.wire;

/** Names the view in which the player asked to undo or to concede. */
public record Numbered(int number) {}
