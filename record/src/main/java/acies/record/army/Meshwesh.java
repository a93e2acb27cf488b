package acies.record.army;

import acies.engine.data.Faults;
import acies.engine.data.Node;
import acies.engine.data.Span;
import acies.engine.data.Words;
import acies.record.library.Library;
import acies.record.library.Rulebook;
import acies.table.scenario.Roster;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a Meshwesh army list into one of a ruleset's own, by the ruleset's {@code meshwesh.yaml}. */
public final class Meshwesh {
    public enum Status {
        MAPPED,
        GUESSED,
        REFUSED
    }

    /**
     * What became of one troop option.
     *
     * @param types the ruleset's types that it may be
     * @param line its line in the new list, or -1
     */
    public record Option(
            String description, List<String> codes, Status status, List<String> types, String reason, int line) {}

    /**
     * A list for one year.
     *
     * @param notes what else the file has, which is not in the list
     */
    public record Conversion(Node list, int year, List<Option> options, List<String> notes) {}

    /** The stands of a usual army in the game that the lists are for. */
    private static final int STANDS = 14;

    private static final int MOST_OPTIONS = 200;
    private static final int LONGEST_NAME = 44;
    private static final int LAST_YEAR = 10_000;

    private final Node mapping;
    private final double perStand;
    private final int year;
    private final List<Node> lines = new ArrayList<>();
    private final Map<String, Integer> names = new HashMap<>();

    private Meshwesh(Node mapping, int year) {
        this.mapping = mapping;
        this.perStand = mapping.get("draws-a-stand", 1).number(0.1, 10);
        this.year = year;
    }

    public static boolean isList(Node file) {
        return file.isMap() && file.entries().containsKey("troopOptions");
    }

    public static boolean suits(Rulebook rulebook) {
        return Library.standard().extra(rulebook.id(), "meshwesh").has("codes");
    }

    /** Without a year, it takes the first in which the list has most options. */
    public static Conversion convert(Rulebook rulebook, Node file, @Nullable Integer year) {
        if (!suits(rulebook)) {
            throw file.fault("a Meshwesh list holds no troops for " + rulebook.id());
        }
        List<Node> options = file.get("troopOptions", List.of()).items();
        if (options.isEmpty() || options.size() > MOST_OPTIONS) {
            throw file.fault("a Meshwesh list must have from 1 to " + MOST_OPTIONS + " troop options");
        }
        List<Span> era = dates(file);
        if (year != null && !isOpen(era, year)) {
            throw file.fault("this list is for " + say(era) + ", not " + say(year));
        }
        int chosen = year != null
                ? year
                : Stream.concat(era.stream(), options.stream().flatMap(option -> dates(option).stream()))
                        .map(Span::from)
                        .filter(each -> isOpen(era, each))
                        .sorted()
                        .max(Comparator.comparingLong(each -> options.stream()
                                .filter(option -> isOpen(dates(option), each))
                                .count()))
                        .orElse(0);
        return new Meshwesh(Library.standard().extra(rulebook.id(), "meshwesh"), chosen).convert(file, options);
    }

    /** The lists write 0 to 0 for no limit. */
    private static List<Span> dates(Node owner) {
        return owner.get("dateRanges", List.of()).items().stream()
                .map(range -> new Span(
                        range.get("startDate", 0).integer(-LAST_YEAR, LAST_YEAR),
                        range.get("endDate", 0).integer(-LAST_YEAR, LAST_YEAR)))
                .filter(span -> !span.equals(new Span(0, 0)))
                .toList();
    }

    private static boolean isOpen(List<Span> dates, int year) {
        return dates.isEmpty() || dates.stream().anyMatch(span -> span.holds(year));
    }

    private static String say(List<Span> dates) {
        return dates.stream()
                .map(span -> say(span.from()) + " to " + say(span.to()))
                .collect(Collectors.joining(" and "));
    }

    public static String say(int year) {
        return year < 0 ? -year + " BC" : "AD " + year;
    }

    private Conversion convert(Node file, List<Node> options) {
        Faults faults = new Faults();
        List<Option> report = faults.each(options, this::option);
        faults.raise();
        if (lines.isEmpty()) {
            throw file.fault(
                    "none of its troops can be fielded: " + report.get(0).reason());
        }
        List<String> notes = extras(file);
        int standard = Math.max(sum("min"), Math.min(sum("max"), draws(STANDS)));
        List<Node> troops = lines.stream()
                .map(line -> line.with("max", Math.min(standard, line.get("max").integer(0, Roster.MOST_PIECES))))
                .toList();
        Node list = Node.of(
                        file.place(), Map.of("name", file.get("name", "Army").text()))
                .with("standard", standard);
        for (Node part : mapping.get("list").entries().values()) {
            list = list.with(part.key(), part);
        }
        return new Conversion(list.with("troops", troops), year, report, notes);
    }

    private int sum(String key) {
        return lines.stream()
                .mapToInt(line -> line.get(key, 0).integer(0, Roster.MOST_PIECES))
                .sum();
    }

    private int draws(int stands) {
        return (int) Math.rint(stands * perStand);
    }

    /** Adds the troops that the list's battle cards bring, and says what is left out. */
    private List<String> extras(Node file) {
        List<String> notes = new ArrayList<>();
        Set<String> unused = new TreeSet<>();
        Stream.concat(Stream.of(file), file.get("troopOptions").items().stream())
                .flatMap(owner -> owner.get("battleCardEntries", List.of()).items().stream())
                .map(card -> card.get("battleCardCode", "?").text())
                .distinct()
                .forEach(code -> {
                    Node troops = mapping.get("cards", Map.of()).find(Words.id(code));
                    if (troops == null) {
                        unused.add(code);
                    } else {
                        lines.add(troops);
                        notes.add("The battle card " + code + " brings "
                                + troops.get("name").text() + ".");
                    }
                });
        if (!unused.isEmpty()) {
            notes.add("Battle cards with no like in these rules are left out: " + String.join(", ", unused) + ".");
        }
        int allies = file.get("allyOptions", List.of()).items().size();
        if (allies > 0) {
            notes.add("Allies are lists of their own, and are left out: " + allies + ".");
        }
        return notes;
    }

    private Option option(Node option) {
        List<String> codes = option.get("troopEntries", List.of()).items().stream()
                .map(entry -> entry.get("troopTypeCode").text())
                .toList();
        String description = option.get("description", codes.isEmpty() ? "Troops" : String.join(" or ", codes))
                .text();
        int min = option.get("min", 0).integer(0, 100);
        int max = option.get("max", Math.max(1, min)).integer(min, 100);
        Set<String> reasons = new LinkedHashSet<>();
        Map<Object, Node> units = new LinkedHashMap<>();
        for (String code : codes) {
            for (Node rule : rules(code, description)) {
                Stream.of("guess", "refuse")
                        .filter(rule::has)
                        .forEach(key -> reasons.add(rule.get(key).text()));
                Node unit = rule.without(List.of("guess", "codes", "word"));
                if (!rule.has("refuse")) {
                    units.put(unit.plain(), unit);
                }
            }
        }
        if (!isOpen(dates(option), year)) {
            return refused(description, codes, "only " + say(dates(option)) + ", and this army is of " + say(year));
        }
        if (units.isEmpty() || max == 0) {
            return refused(description, codes, reasons.isEmpty() ? "the list allows none" : String.join("; ", reasons));
        }
        Status status = reasons.isEmpty() ? Status.MAPPED : Status.GUESSED;
        // Troops that come with a condition are never forced on an army, since the condition is only words.
        if (option.has("note")) {
            reasons.add("the list says: " + option.get("note").text());
            min = 0;
        }
        List<Node> either = List.copyOf(units.values());
        Node line = Node.of(option.place(), Map.of("name", name(description)));
        for (Node part : either.size() == 1 ? either.get(0).entries().values() : List.<Node>of()) {
            line = line.with(part.key(), part);
        }
        lines.add((either.size() == 1 ? line : line.with("either", either))
                .with("weight", Math.max(1, max - min))
                .with("min", draws(min))
                .with("max", Math.max(1, draws(max))));
        List<String> types =
                either.stream().map(unit -> unit.get("type").text()).distinct().toList();
        return new Option(description, codes, status, types, String.join("; ", reasons), lines.size() - 1);
    }

    private static Option refused(String description, List<String> codes, String reason) {
        return new Option(description, codes, Status.REFUSED, List.of(), reason, -1);
    }

    /** Those whose word is in the description, or else the code's own. */
    private List<Node> rules(String code, String description) {
        List<Node> worded = mapping.get("words", List.of()).items().stream()
                .filter(rule -> rule.get("codes").items().stream()
                        .anyMatch(each -> each.text().equalsIgnoreCase(code)))
                .filter(rule -> Words.id(description).contains(rule.get("word").text()))
                .toList();
        Map<String, String> unknown = Map.of("refuse", "the troop code " + Words.quote(code) + " is unknown");
        return worded.isEmpty() ? List.of(mapping.get("codes").get(Words.id(code), unknown)) : worded;
    }

    /** No two lines share a name, so that each unit can be told to be of one. */
    private String name(String description) {
        String name = shortened(description);
        int count = names.merge(name, 1, Integer::sum);
        return count == 1 ? name : name + " (" + count + ")";
    }

    private static String shortened(String description) {
        int space = description.lastIndexOf(' ', LONGEST_NAME);
        return description.length() <= LONGEST_NAME
                ? description
                : description.substring(0, space > 0 ? space : LONGEST_NAME).replaceAll("[,;]$", "") + "…";
    }
}
