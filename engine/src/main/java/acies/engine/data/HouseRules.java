package acies.engine.data;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Lays a file that states only its differences over a ruleset's data. */
public final class HouseRules {
    private static final List<String> MODIFIER_KEYS = List.of("value", "when", "unless", "text");
    private static final List<String> BAN_KEYS = List.of("when", "unless", "text");

    /** Each new entry is a copy of its model, so a small file could otherwise fill the memory. */
    private static final int MOST_ENTRIES = 500;

    private final Faults faults = new Faults();

    private HouseRules() {}

    /** The data with the differences applied, each marked as a house rule. */
    public static Node apply(Node data, Node differences) {
        HouseRules rules = new HouseRules();
        Node changed = rules.merge(data, differences);
        rules.faults.raise();
        return changed;
    }

    /** Data stored with an old game, given whatever keys the ruleset has gained since. */
    public static Node complete(Node stored, Node current) {
        if (!isSection(stored) || !isSection(current) || isTable(stored)) {
            return stored;
        }
        Map<String, Node> all = new LinkedHashMap<>();
        stored.entries().forEach((key, node) -> {
            Node model = current.find(
                    node.isMap() && node.has("like") ? node.get("like").text() : key);
            all.put(key, model == null ? node : complete(node, model));
        });
        current.entries().forEach(all::putIfAbsent);
        return Node.map(stored.place(), all);
    }

    private Node merge(Node base, Node change) {
        if (!isSection(base)) {
            return replaceValue(base, change);
        }
        if (change.entries().size() > MOST_ENTRIES) {
            throw change.fault("a section may have at most " + MOST_ENTRIES + " entries");
        }
        if (isTable(base)
                && !base.entries().keySet().containsAll(change.entries().keySet())) {
            return replaceTable(base, change);
        }
        Map<String, Node> merged = new LinkedHashMap<>(base.entries());
        change.entries().forEach((key, node) -> faults.check(() -> merged.put(key, entry(base, key, node))));
        return Node.map(base.place(), merged);
    }

    private Node entry(Node section, String key, Node change) {
        if (key.equals("text")) {
            return Node.text(change.place(), change.text());
        }
        Map<String, Node> siblings = section.without(RuleData.NOTES).entries();
        Node base = siblings.get(key);
        if (base != null) {
            return merge(base, change);
        }
        if (change.isMap() && change.has("like") && isOpen(section)) {
            Node model = change.get("like").choice(siblings);
            return merge(unmarked(model).without(List.of("text")), change.without(List.of("like")))
                    .with("like", model.key())
                    .with("origin", "house");
        }
        boolean ban = section.key().equals("bans");
        if (ban || (section.key().equals("modifiers") && change.isMap() && change.has("when"))) {
            change.allow(ban ? BAN_KEYS : MODIFIER_KEYS);
            return change.with("origin", "house");
        }
        String hint = "";
        if (change.isMap() && section.key().equals("modifiers")) {
            hint = " (a new modifier needs 'value' and 'when')";
        } else if (change.isMap() && isOpen(section)) {
            hint = " (a new entry needs 'like', naming the one it is based on)";
        }
        throw new BadInput(change.place(), Words.unknown("key", key, siblings.keySet()) + hint);
    }

    private static Node replaceValue(Node base, Node change) {
        Node described = base.isMap() ? base : Node.of(change.place(), Map.of("value", base));
        Node old = described.get("value", "");
        Node value = change;
        if (change.isMap()) {
            change.allow(described.has("when") ? MODIFIER_KEYS : List.of("value", "text"));
            value = change.get("value");
            for (Node note : change.entries().values()) {
                described = described.with(note.key(), note);
            }
        }
        if (value.isBlank() || value.isList() != old.isList()) {
            throw change.fault(old.isList() ? "expected a list here" : "expected a single value here");
        }
        if (old.isNumber() && !value.isNumber()) {
            throw change.fault("expected a number, not " + Words.quote(value.text()));
        }
        return described.with("value", value).with("origin", "house");
    }

    /** New headings make a new table: old rows must not fill its gaps unseen. */
    private static Node replaceTable(Node base, Node change) {
        Node table = change.with("origin", "house");
        for (String note : List.of("text", "columns")) {
            table = base.has(note) && !change.has(note) ? table.with(note, base.get(note)) : table;
        }
        return table;
    }

    /** A copy claims none of its model's origins. */
    private static Node unmarked(Node node) {
        if (!node.isMap()) {
            return node;
        }
        Map<String, Node> copy = new LinkedHashMap<>();
        node.without(List.of("origin")).entries().forEach((key, child) -> copy.put(key, unmarked(child)));
        return Node.map(node.place(), copy);
    }

    /** The sections that rulesets read entry by entry, and so may be added to. */
    public static boolean isOpen(Node section) {
        return Set.of("troops", "weapons", "terrain", "regions").contains(section.key());
    }

    private static boolean isSection(Node node) {
        return node.isMap() && !node.entries().containsKey("value");
    }

    /** Whether its entries are headed by runs of a total. */
    public static boolean isTable(Node section) {
        Set<String> headings = section.without(RuleData.NOTES).entries().keySet();
        return !headings.isEmpty() && headings.stream().allMatch(heading -> Span.parse(heading) != null);
    }
}
