package acies.record.army;

import acies.engine.data.BadInput;
import acies.engine.data.Faults;
import acies.engine.data.Node;
import acies.engine.dice.Dice;
import acies.record.library.Library;
import acies.table.generate.ArmyList;
import acies.table.scenario.Roster;
import acies.table.scenario.UnitSpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An army list at work: what it offers, how an army stands against its limits, and what may take a unit's place. */
public final class Recruiter {
    /** One way of raising a line of the list. */
    public record Recruit(int line, Node source, UnitSpec unit, Map<String, Double> qualities) {}

    /** The draws that an army has from one line, and the list's bounds on them. */
    public record Limit(String name, int count, int min, int max) {
        public boolean isKept() {
            return min <= count && count <= max;
        }
    }

    private final Kit kit;
    private final Node reference;
    private final ArmyList list;
    private final List<Recruit> recruits = new ArrayList<>();

    /** The reference is a built-in list's id, or a whole list. */
    public Recruiter(Kit kit, Node reference) {
        this.kit = kit;
        this.reference = reference;
        this.list = ArmyFile.list(kit.rulebook(), reference.isMap() ? reference : builtIn(kit, reference));
        for (int line = 0; line < list.lines().size(); line++) {
            for (Node source : list.variants(line)) {
                UnitSpec unit = read(source);
                recruits.add(new Recruit(line, source, unit, kit.qualities(unit)));
            }
        }
    }

    private static Node builtIn(Kit kit, Node id) {
        try {
            return Library.standard().army(kit.rulebook().id(), id.text());
        } catch (BadInput unknown) {
            throw unknown.at(id.place());
        }
    }

    /** For the list that an army names, or null if it names none. */
    public static @Nullable Recruiter of(Kit kit, Node army) {
        return army.has("list") ? new Recruiter(kit, army.get("list")) : null;
    }

    public ArmyList list() {
        return list;
    }

    public List<Recruit> recruits() {
        return List.copyOf(recruits);
    }

    /** A recruit as a unit of a usual size. */
    public Node usual(Recruit recruit) {
        int most = list.lines().get(recruit.line()).max();
        return list.drawsBases()
                ? recruit.source().with("bases", Math.max(1, Math.min(list.largestUnit(), (most + 1) / 2)))
                : recruit.source();
    }

    /** How an army strays from the list, in sentences. */
    public List<String> strayings(List<UnitSpec> units, Node army) {
        List<String> sentences = new ArrayList<>();
        int size = size(army);
        String what = list.drawsBases() ? " bases" : " units";
        int draws = units.stream().mapToInt(this::draws).sum();
        if (draws > size) {
            sentences.add("The army has " + draws + what + ", and its limits are for " + size + ".");
        }
        limits(units, size).stream()
                .filter(limit -> !limit.isKept())
                .forEach(limit -> sentences.add(limit.name() + ": the list allows " + limit.min() + " to " + limit.max()
                        + what + ", not " + limit.count() + "."));
        units.stream()
                .filter(unit -> lineOf(unit) < 0)
                .forEach(unit -> sentences.add(unit.name() + ": the list has no such troops."));
        return sentences;
    }

    private UnitSpec read(Node unit) {
        return kit.rulebook().rules().unitForm().read(unit);
    }

    /** An army that remembers its list and its size. */
    public Node roll(int size, boolean wild, Dice dice) {
        return list.roll(size, wild, dice)
                .with("ruleset", kit.rulebook().id())
                .with("size", size)
                .with("list", reference);
    }

    /** The number of draws that the army is meant to have. */
    public int size(Node army) {
        return army.get("size", list.standard()).integer(1, Roster.MOST_PIECES);
    }

    /** The line that a unit is of, or -1. Among lines of like troops, its name decides. */
    public int lineOf(UnitSpec unit) {
        Map<String, Double> qualities = kit.qualities(unit);
        return recruits.stream()
                .filter(recruit -> recruit.qualities().equals(qualities))
                .max(Comparator.comparingInt(
                        recruit -> unit.name().startsWith(recruit.unit().name())
                                ? recruit.unit().name().length()
                                : 0))
                .map(Recruit::line)
                .orElse(-1);
    }

    public int draws(UnitSpec unit) {
        return list.drawsBases() ? unit.bases() : 1;
    }

    /** For each line of the list. */
    public List<Limit> limits(List<UnitSpec> units, int size) {
        int[] counts = new int[list.lines().size() + 1];
        units.forEach(unit -> counts[lineOf(unit) + 1] += draws(unit));
        return IntStream.range(0, list.lines().size())
                .mapToObj(line -> new Limit(
                        list.lines().get(line).name(), counts[line + 1], list.min(line, size), list.max(line, size)))
                .toList();
    }

    /**
     * Rolls other troops in place of a unit, within the list's maximums and what is in stock; null if there are none. A
     * line that would fall short of its minimum has first call.
     */
    public @Nullable Node another(UnitSpec old, List<UnitSpec> rest, int size, Stock stock, Dice dice) {
        List<Limit> limits = limits(rest, size);
        Map<Integer, List<Node>> byLine = new TreeMap<>();
        for (Recruit recruit : recruits) {
            Limit limit = limits.get(recruit.line());
            int room = limit.max() - limit.count();
            Node wanted =
                    list.drawsBases() ? recruit.source().with("bases", Math.min(room, old.bases())) : recruit.source();
            Node unit = room > 0 ? cutTo(stock, wanted) : null;
            boolean same = recruit.qualities().equals(kit.qualities(old))
                    && old.name().startsWith(recruit.unit().name())
                    && unit != null
                    && read(unit).bases() == old.bases();
            if (unit != null && !same) {
                byLine.computeIfAbsent(recruit.line(), line -> new ArrayList<>())
                        .add(unit);
            }
        }
        List<Integer> lines = List.copyOf(byLine.keySet());
        List<Integer> owed = lines.stream()
                .filter(line -> limits.get(line).count() < limits.get(line).min())
                .toList();
        List<Integer> lots = (owed.isEmpty() ? lines : owed)
                .stream()
                        .flatMap(line ->
                                Collections.nCopies(list.lines().get(line).weight(), line).stream())
                        .toList();
        return lots.isEmpty() ? null : named(dice.pick(Objects.requireNonNull(byLine.get(dice.pick(lots)))), rest);
    }

    /** The unit with no more bases than are in stock; null if that is under half of it, or fewer than its rules allow. */
    public @Nullable Node cutTo(Stock stock, Node source) {
        UnitSpec unit = read(source);
        int room = stock.room(unit);
        if (room >= unit.bases()) {
            return source;
        }
        Node cut = source.with("bases", room);
        boolean enough = list.drawsBases() || 2 * room >= unit.bases();
        return enough && new Faults().attempt(() -> read(cut)) != null ? cut : null;
    }

    private static Node named(Node unit, List<UnitSpec> rest) {
        Set<String> taken = rest.stream().map(UnitSpec::name).collect(Collectors.toSet());
        String name = unit.get("name").text();
        int number = taken.contains(name) || taken.contains(name + " 1") ? 2 : 0;
        while (taken.contains(name + " " + number)) {
            number++;
        }
        return number == 0 ? unit : unit.with("name", name + " " + number);
    }
}
