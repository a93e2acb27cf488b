package acies.app.wire;

import java.util.List;

/**
 * One army.
 *
 * @param id "a" or "b"
 * @param player "human" or a bot's id
 * @param edge its home edge: bottom, top, left or right
 */
public record Side(String id, String name, String player, String edge, List<Gauge> gauges) {

    /**
     * A figure to keep an eye on, such as losses or tempo points.
     *
     * @param max the value that fills the bar; 0 draws no bar
     * @param text the value in words, such as "4 of 18 bases"
     */
    public record Gauge(String label, double value, double max, String text) {}
}
