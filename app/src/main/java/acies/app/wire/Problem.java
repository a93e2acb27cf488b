package acies.app.wire;

/** The body of every refusal: its cause, in words for the player. */
public record Problem(String message) {}
