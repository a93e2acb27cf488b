package acies.table.umpire;

import acies.engine.state.Side;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One thing that the players did, with all that they answered. A game is its entries, played in order.
 *
 * @param values each blank by its key, and the answer to each page
 * @param remarks the corrections made to it
 */
public record Entry(
        String action, Side side, Map<String, String> values, Ruler ruler, boolean struck, List<String> remarks) {
    public static Entry of(String action, Side side, Ruler ruler) {
        return new Entry(action, side, Map.of(), ruler, false, List.of());
    }

    public Entry with(Map<String, String> newValues) {
        return new Entry(action, side, Map.copyOf(newValues), ruler, struck, remarks);
    }

    Entry remarked(String remark, boolean nowStruck) {
        return new Entry(
                action,
                side,
                values,
                ruler,
                nowStruck,
                Stream.concat(remarks.stream(), Stream.of(remark)).toList());
    }
}
