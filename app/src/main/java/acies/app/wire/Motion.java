package acies.app.wire;

/**
 * A step in agreeing something with the other side.
 *
 * @param kind draw or real-dice to ask for those, accept or decline to answer, seeded-dice to stop typing dice in
 */
public record Motion(int number, String kind) {}
