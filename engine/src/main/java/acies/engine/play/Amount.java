package acies.engine.play;

/**
 * An order that needs a number from the player.
 *
 * @param usual a sensible number for the position, which the page offers first and scripted bots start from
 */
public record Amount(Order order, String label, int min, int max, int usual) {}
