package acies.app.print.wire;

import java.util.List;

/**
 * How an order would look on paper.
 *
 * @param offered the sheets that the subject has
 * @param rolled whether another seed would give other sheets
 * @param images the first pages, as data URLs
 */
public record Proof(String name, List<String> offered, boolean rolled, int pages, List<String> images) {}
