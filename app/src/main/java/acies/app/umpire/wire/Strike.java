package acies.app.umpire.wire;

/** Strikes an entry out, or restores it. */
public record Strike(int number, int entry, boolean out) {}
