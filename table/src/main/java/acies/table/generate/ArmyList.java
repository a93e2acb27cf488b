package acies.table.generate;

import acies.engine.data.Faults;
import acies.engine.data.Node;
import acies.engine.dice.Dice;
import acies.table.scenario.Roster;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A table for rolling an army. In any line, a key with a list of values takes one of them, each equally likely.
 * Under {@code either}, each value is a set of keys that go together.
 *
 * <p>A line of {@code troops} has a {@code weight}, and a {@code min} and {@code max} for the standard army. Each draw is
 * a unit, unless the list has a {@code largest-unit}: then each is a base, and like bases are gathered into units. A line
 * of {@code leaders} with {@code per} is taken once for every so many draws.
 */
public final class ArmyList {
    private static final List<String> KEYS =
            List.of("ruleset", "name", "text", "traits", "standard", "largest-unit", "leaders", "troops");
    private static final List<String> DRAW_KEYS = List.of("weight", "min", "max");

    private static final List<String> OWN_KEYS = List.of("troops", "standard", "largest-unit", "text");
    private static final int MOST_LINES = 250;
    private static final int MOST_VARIANTS = 200;

    public record Troops(Node line, int weight, int min, int max) {
        public String name() {
            return line.get("name").isList()
                    ? line.get("name").items().get(0).text()
                    : line.get("name").text();
        }
    }

    private final Node list;
    private final int standard;
    private final List<Troops> troops;

    /** The standard army is so many draws, unless the list has a {@code standard} of its own. */
    public ArmyList(Node list, int usual) {
        Faults faults = new Faults();
        faults.check(() -> list.allow(KEYS));
        this.list = list;
        this.standard = list.get("standard", usual).integer(1, Roster.MOST_PIECES);
        if (list.get("troops").items().size() > MOST_LINES) {
            throw list.get("troops").fault("a list may have at most " + MOST_LINES + " lines");
        }
        this.troops = faults.each(list.get("troops").items(), line -> {
            int min = line.get("min", 0).integer(0, standard);
            return new Troops(
                    line.without(DRAW_KEYS),
                    line.get("weight", 1).integer(1, 100),
                    min,
                    line.get("max", standard).integer(min, standard));
        });
        faults.raise();
        if (troops.stream().mapToInt(Troops::min).sum() > standard
                || troops.stream().mapToInt(Troops::max).sum() < standard) {
            throw list.get("troops").fault("no army of " + standard + " can keep to these minimums and maximums");
        }
    }

    public static boolean isList(Node army) {
        return army.has("troops");
    }

    public int standard() {
        return standard;
    }

    /** Whether each draw is a base, and not a unit. */
    public boolean drawsBases() {
        return largestUnit() > 0;
    }

    public int largestUnit() {
        return list.get("largest-unit", 0).integer(0, 100);
    }

    public List<Troops> lines() {
        return troops;
    }

    /** The fewest draws from a line in an army of a size. */
    public int min(int line, int size) {
        return troops.get(line).min() * size / standard;
    }

    public int max(int line, int size) {
        return (troops.get(line).max() * size + standard - 1) / standard;
    }

    /** The units that a line can give, each once. Where draws are bases, each has one. */
    public List<Node> variants(int line) {
        Node written = troops.get(line).line();
        Map<Object, Node> variants = new LinkedHashMap<>();
        expand(drawsBases() ? written.with("bases", 1) : written)
                .forEach(unit -> variants.putIfAbsent(unit.plain(), unit));
        return List.copyOf(variants.values());
    }

    private static List<Node> expand(Node line) {
        Node value = open(line);
        List<Node> units = new ArrayList<>(value == null ? List.of(line) : List.of());
        for (Node item : value == null ? List.<Node>of() : value.items()) {
            units.addAll(expand(settled(line, Objects.requireNonNull(value).key(), item)));
            if (units.size() > MOST_VARIANTS) {
                throw line.fault("a line may give at most " + MOST_VARIANTS + " different units");
            }
        }
        return units;
    }

    /** An army of so many draws. A wild one ignores the minimums and maximums. */
    public Node roll(int size, boolean wild, Dice dice) {
        int[] drawn = draw(size, wild, dice);
        int largest = largestUnit();
        List<Node> units = new ArrayList<>();
        for (int i = 0; i < drawn.length; i++) {
            int count = largest == 0 ? drawn[i] : (drawn[i] + largest - 1) / largest;
            for (int unit = 0; unit < count; unit++) {
                Node rolled = numbered(pick(troops.get(i).line(), dice), unit, count);
                units.add(largest == 0 ? rolled : rolled.with("bases", (drawn[i] + count - 1 - unit) / count));
            }
        }
        List<Node> leaders = new ArrayList<>();
        for (Node line : list.get("leaders", List.of()).items()) {
            int count = line.has("per") ? size / line.get("per").integer(1, 1000) : 1;
            for (int leader = 0; leader < count; leader++) {
                leaders.add(numbered(pick(line.without(List.of("per")), dice), leader, count));
            }
        }
        return list.without(OWN_KEYS).with("leaders", leaders).with("units", units);
    }

    /** Every leader and unit that it can give, so that all can be checked without rolling. */
    public Node everyOption() {
        List<Node> leaders = list.get("leaders", List.of()).items().stream()
                .flatMap(line -> expand(line.without(List.of("per"))).stream())
                .toList();
        List<Node> units = IntStream.range(0, troops.size())
                .boxed()
                .flatMap(line -> variants(line).stream())
                .toList();
        return list.without(OWN_KEYS).with("leaders", leaders).with("units", units);
    }

    private int[] draw(int size, boolean wild, Dice dice) {
        int[] drawn = new int[troops.size()];
        Arrays.setAll(drawn, i -> wild ? 0 : min(i, size));
        for (int left = size - Arrays.stream(drawn).sum(); left > 0; left--) {
            int[] tops = new int[drawn.length];
            int total = 0;
            for (int i = 0; i < drawn.length; i++) {
                total += wild || drawn[i] < max(i, size) ? troops.get(i).weight() : 0;
                tops[i] = total;
            }
            drawn[dice.band(total, tops)]++;
        }
        return drawn;
    }

    private static Node pick(Node line, Dice dice) {
        Node value = open(line);
        return value == null ? line : pick(settled(line, value.key(), dice.pick(value.items())), dice);
    }

    /** The first key that still has a choice of values, or null. */
    private static @Nullable Node open(Node line) {
        Node value = line.entries().values().stream()
                .filter(Node::isList)
                .findFirst()
                .orElse(null);
        if (value != null && value.items().isEmpty()) {
            throw value.fault("needs at least one value");
        }
        return value;
    }

    private static Node settled(Node line, String key, Node value) {
        if (!key.equals("either")) {
            return line.with(key, value);
        }
        Node unit = line.without(List.of(key));
        for (Node part : value.entries().values()) {
            unit = unit.with(part.key(), part);
        }
        return unit;
    }

    private static Node numbered(Node unit, int index, int count) {
        return count == 1 ? unit : unit.with("name", unit.get("name").text() + " " + (index + 1));
    }
}
