package acies.app.wire;

/** Gives an order in the view of this number. */
public record Commit(int number, Order order) {}
