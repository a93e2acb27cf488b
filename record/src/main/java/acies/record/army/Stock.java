package acies.record.army;

import acies.engine.data.Faults;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.form.Field;
import acies.engine.form.Form;
import acies.record.library.Rulebook;
import acies.table.scenario.UnitSpec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A collection of figures, and how many of its bases are still in the box. */
public final class Stock {
    private static final List<String> KEYS = List.of("ruleset", "name", "text", "table", "rules", "owned");
    private static final int MOST_BASES = 100_000;

    /** Bases that can stand for any unit with these values. */
    private record Tray(Node line, Map<String, String> values, int bases) {}

    private final Form<? extends UnitSpec> form;
    private final List<Tray> trays;
    private final int[] left;

    private Stock(Form<? extends UnitSpec> form, List<Tray> trays) {
        this.form = form;
        this.trays = trays;
        this.left = trays.stream().mapToInt(Tray::bases).toArray();
    }

    public static Stock endless(Rulebook rulebook) {
        return new Stock(
                rulebook.rules().unitForm(),
                List.of(new Tray(Node.of(Place.NOWHERE, ""), Map.of(), Integer.MAX_VALUE)));
    }

    /** Reports all its faults at once. */
    public static Stock read(Rulebook rulebook, Node source) {
        rulebook.checkNamedBy(source, "collection");
        Faults faults = new Faults();
        faults.check(() -> source.allow(KEYS));
        faults.check(() -> rulebook.changed(source.get("rules", Map.of())));
        faults.check(() -> rulebook.checkTable(source.get("table", Map.of())));
        Form<? extends UnitSpec> form = rulebook.rules().unitForm();
        List<Tray> trays =
                new ArrayList<>(faults.each(source.get("owned", List.of()).items(), line -> tray(form, line)));
        faults.raise();
        // The most particular bases are used first, which leaves the others for units that only they can make.
        trays.sort(Comparator.comparingInt(tray -> -tray.values().size()));
        return new Stock(form, List.copyOf(trays));
    }

    private static Tray tray(Form<?> form, Node line) {
        List<Field> fields = form.fields().stream()
                .filter(field -> field.kind() == Field.Kind.CHOICE || field.kind() == Field.Kind.FLAG)
                .toList();
        line.allow(Stream.concat(Stream.of("name", "bases"), fields.stream().map(Field::key))
                .toList());
        Map<String, String> values = new LinkedHashMap<>();
        for (Field field : fields) {
            Node value = line.find(field.key());
            if (value != null) {
                values.put(
                        field.key(),
                        field.kind() == Field.Kind.FLAG
                                ? Boolean.toString(value.flag())
                                : value.choice(field.options().stream().collect(Collectors.toMap(id -> id, id -> id))));
            }
        }
        return new Tray(line, values, line.get("bases").integer(0, MOST_BASES));
    }

    /** Its lines in plain spelling. */
    public List<Node> owned() {
        List<Node> lines = new ArrayList<>();
        for (Tray tray : trays) {
            Node line = tray.line().with("bases", tray.bases());
            for (Map.Entry<String, String> value : tray.values().entrySet()) {
                line = line.with(value.getKey(), value.getValue());
            }
            lines.add(line);
        }
        return lines;
    }

    /** The same collection with every base back in the box. */
    public Stock full() {
        return new Stock(form, trays);
    }

    /** How many bases are left that could make this unit. */
    public int room(UnitSpec unit) {
        return suited(unit).map(tray -> left[tray]).sum();
    }

    /** Takes out its bases, and says how many were lacking. */
    public int take(UnitSpec unit) {
        int wanted = unit.bases();
        for (int tray : suited(unit).toArray()) {
            int taken = Math.min(wanted, left[tray]);
            left[tray] -= taken;
            wanted -= taken;
        }
        return wanted;
    }

    private IntStream suited(UnitSpec unit) {
        Set<Map.Entry<String, String>> values = form.write((Record) unit).entrySet();
        return IntStream.range(0, trays.size())
                .filter(tray -> values.containsAll(trays.get(tray).values().entrySet()));
    }
}
