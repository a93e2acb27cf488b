package acies.record.manual;

import acies.engine.data.Node;
import acies.engine.data.RuleData;
import java.util.List;

/** How a piece of rule data is best laid out, told from its shape alone. */
public final class RuleShapes {
    private RuleShapes() {}

    /** Whatever fits on one row: a value, a ban, or an entry with nothing beneath it. */
    public static boolean isValue(RuleData entry) {
        Node node = entry.node();
        return !node.isMap()
                || node.entries().containsKey("value")
                || node.has("when")
                || entry.entries().isEmpty();
    }

    /** Entries with the same plain keys, such as troop types, make the rows of one table. */
    public static boolean areAlike(List<RuleData> parts) {
        return parts.size() > 1
                && parts.stream()
                        .allMatch(part -> part.entries()
                                        .keySet()
                                        .equals(parts.get(0).entries().keySet())
                                && part.entries().values().stream().allMatch(RuleShapes::isValue));
    }

    /** A section of rows may name their cells under {@code columns}. Empty if it does not. */
    public static List<String> headings(RuleData section, List<RuleData> rows) {
        List<String> named = section.node().get("columns", List.of()).items().stream()
                .map(Node::text)
                .toList();
        boolean fit = rows.stream()
                .allMatch(row -> row.value().isList() && row.value().items().size() == named.size());
        return fit ? named : List.of();
    }
}
