package acies.app.umpire.wire;

import java.util.List;

/**
 * A ruleset, as the umpire and the calculator offer it.
 *
 * @param unit its unit of length
 * @param army the size of its standard army, in draws from a list
 */
public record Offered(String id, String title, String unit, Measure usual, int army, List<Named> procedures) {}
