package acies.engine.data;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * A place in a ruleset's data. A value is written bare, or as {@code {value, origin, text}}; an origin holds for
 * everything beneath it.
 */
public final class RuleData {
    /** Keys that describe an entry and are not entries themselves. */
    static final Set<String> NOTES = Set.of("origin", "text", "options", "like", "columns");

    private static final int LARGEST = 1000;

    private final Node node;
    private final String path;
    private final Origin origin;
    private final BiConsumer<String, Object> editor;

    private RuleData(Node node, String path, Origin inherited, BiConsumer<String, Object> editor) {
        this.editor = editor;
        this.node = node;
        this.path = path;
        this.origin = node.isMap() && node.has("origin") ? node.get("origin").choice(Origin.class) : inherited;
    }

    public static RuleData of(Node root) {
        return of(root, (path, form) -> {});
    }

    /** As a ruleset reads this data, the editor is told each section that takes conditions, with their form. */
    public static RuleData of(Node root, BiConsumer<String, Object> editor) {
        return new RuleData(root, "", Origin.OURS, editor);
    }

    /** Says that entries added here may have a {@code when}, which tests the fields of this form. */
    public void takesConditions(Object form) {
        editor.accept(path, form);
    }

    public Node node() {
        return node;
    }

    /** The last key of the path. */
    public String id() {
        return node.key();
    }

    public boolean has(String key) {
        return node.isMap() && node.has(key);
    }

    /** Whether it holds further rules, and is not itself a value or a ban. */
    public boolean isSection() {
        return node.isMap() && !node.entries().containsKey("value") && !node.has("when");
    }

    public RuleData get(String key) {
        return child(key, node.get(key));
    }

    public Map<String, RuleData> entries() {
        Map<String, RuleData> entries = new LinkedHashMap<>();
        node.entries().forEach((key, child) -> {
            if (!NOTES.contains(key)) {
                entries.put(key, child(key, child));
            }
        });
        return entries;
    }

    /** Each entry read as a thing of its own, such as a troop type, in the order written. */
    public <T> Map<String, T> each(Function<RuleData, T> reading) {
        Map<String, T> read = new LinkedHashMap<>();
        Faults faults = new Faults();
        entries().forEach((key, entry) -> faults.check(() -> read.put(key, reading.apply(entry))));
        faults.raise();
        return Collections.unmodifiableMap(read);
    }

    private RuleData child(String key, Node child) {
        return new RuleData(child, path.isEmpty() ? key : path + "." + key, origin, editor);
    }

    public Rule rule() {
        return new Rule(path, has("text") ? node.get("text").text() : Words.plain(id()), origin);
    }

    /** The value itself, without its origin and text. Its faults name the whole path. */
    public Node value() {
        Node value = node.isMap() ? node.entries().getOrDefault("value", node) : node;
        return Node.map(value.place(), Map.of(path, value)).entries().getOrDefault(path, value);
    }

    public BadInput fault(String message) {
        return value().fault(message);
    }

    public int integer() {
        return integer(-LARGEST, LARGEST);
    }

    public int integer(int min, int max) {
        return value().integer(min, max);
    }

    public double number(double min, double max) {
        return value().number(min, max);
    }

    public boolean flag() {
        return value().flag();
    }

    public <E extends Enum<E>> E choice(Class<E> type) {
        return value().choice(type);
    }

    /** A row of a table, which must have just so many cells. */
    public List<Node> row(int cells) {
        List<Node> row = value().items();
        if (row.size() != cells) {
            throw fault("expected " + cells + " values, not " + row.size());
        }
        return row;
    }

    public int[] integers(int cells) {
        return row(cells).stream()
                .mapToInt(cell -> cell.integer(-LARGEST, LARGEST))
                .toArray();
    }

    /** A table with a row for every total. */
    public <T> Bands<T> bands(Function<RuleData, T> cell) {
        return bands(Integer.MIN_VALUE, Integer.MAX_VALUE, cell);
    }

    public <T> Bands<T> bands(int min, int max, Function<RuleData, T> cell) {
        return Bands.read(this, min, max, cell);
    }
}
