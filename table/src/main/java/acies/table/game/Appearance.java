package acies.table.game;

import acies.engine.state.Side;
import acies.table.troops.Stand;
import java.util.List;

/** What the page shows of a ruleset's state. It is asked only of a battle whose secrets have been hidden. */
public interface Appearance {
    Look look(Stand piece);

    List<Gauge> gauges(Side side);

    /** A figure for a whole side, such as its losses against the number that breaks it. */
    record Gauge(String label, double value, double max, String text) {}
}
