package acies.table.generate;

import acies.engine.data.Faults;
import acies.engine.data.Node;
import acies.engine.dice.Dice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A table for rolling an army. In any line, a key with a list of values takes one of them, each equally likely.
 *
 * <p>A line of {@code troops} has a {@code weight}, and a {@code min} and {@code max} for the standard army. Each draw is
 * a unit, unless the list has a {@code largest-unit}: then each is a base, and like bases are gathered into units. A line
 * of {@code leaders} with {@code per} is taken once for every so many draws.
 */
public final class ArmyList {
    private static final List<String> KEYS =
            List.of("ruleset", "name", "text", "traits", "largest-unit", "leaders", "troops");
    private static final List<String> DRAW_KEYS = List.of("weight", "min", "max");

    private record Troops(Node line, int weight, int min, int max) {}

    private final Node list;
    private final int standard;
    private final List<Troops> troops;

    /** The standard army is so many draws. */
    public ArmyList(Node list, int standard) {
        list.allow(KEYS);
        this.list = list;
        this.standard = standard;
        Faults faults = new Faults();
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

    /** An army of so many draws. A wild one ignores the minimums and maximums. */
    public Node roll(int size, boolean wild, Dice dice) {
        int[] drawn = draw(size, wild, dice);
        int largest = list.get("largest-unit", 0).integer(0, 100);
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
        return list.without(List.of("troops", "largest-unit", "text"))
                .with("leaders", leaders)
                .with("units", units);
    }

    /** Every line with each of its values at least once, so that all can be checked without rolling. */
    public Node everyOption() {
        return list.without(List.of("troops", "largest-unit", "text"))
                .with(
                        "leaders",
                        options(list.get("leaders", List.of()).items().stream()
                                .map(line -> line.without(List.of("per")))))
                .with(
                        "units",
                        options(troops.stream()
                                .map(line ->
                                        list.has("largest-unit") ? line.line().with("bases", 1) : line.line())));
    }

    private static List<Node> options(Stream<Node> lines) {
        return lines.flatMap(line -> {
                    int most = line.entries().values().stream()
                            .mapToInt(value -> value.isList() ? value.items().size() : 1)
                            .max()
                            .orElse(1);
                    return IntStream.range(0, Math.max(1, most))
                            .mapToObj(turn -> pick(line, sides -> 1 + turn % sides));
                })
                .toList();
    }

    private int[] draw(int size, boolean wild, Dice dice) {
        int[] drawn = new int[troops.size()];
        Arrays.setAll(drawn, i -> wild ? 0 : troops.get(i).min() * size / standard);
        for (int left = size - Arrays.stream(drawn).sum(); left > 0; left--) {
            int[] tops = new int[drawn.length];
            int total = 0;
            for (int i = 0; i < drawn.length; i++) {
                total += wild || drawn[i] * standard < troops.get(i).max() * size
                        ? troops.get(i).weight()
                        : 0;
                tops[i] = total;
            }
            drawn[dice.band(total, tops)]++;
        }
        return drawn;
    }

    private static Node pick(Node line, Dice dice) {
        Node picked = line;
        for (Node value : line.entries().values()) {
            if (value.isList() && value.items().isEmpty()) {
                throw value.fault("needs at least one value");
            }
            picked = value.isList() ? picked.with(value.key(), dice.pick(value.items())) : picked;
        }
        return picked;
    }

    private static Node numbered(Node unit, int index, int count) {
        return count == 1 ? unit : unit.with("name", unit.get("name").text() + " " + (index + 1));
    }
}
