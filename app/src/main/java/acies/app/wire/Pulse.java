package acies.app.wire;

/** How far a game has come: its view's number, and how many lines its chat has. */
public record Pulse(int number, int said) {}
