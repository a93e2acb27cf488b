package acies.lab.study;

import acies.engine.data.BadInput;
import acies.engine.data.Faults;
import acies.engine.data.Node;
import acies.engine.data.Words;
import acies.record.library.Fixture;
import acies.record.library.Library;
import acies.record.library.Rulebook;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out a study's rows from its file. */
final class Rows {
    static final String UNNAMED = "House rules";

    private static final int MOST_VALUES = 50;
    private static final int MOST_ARMIES = 24;
    private static final double LARGEST_VALUE = 1e6;

    private final Library library = Library.standard();
    private final Node study;
    private final @Nullable Node scenario;
    private final Rulebook base;

    Rows(Node study) {
        this.study = study;
        this.scenario = study.has("scenario") ? scenario(study.get("scenario")) : null;
        Rulebook published = library.rulebookOf(scenario == null ? study : scenario);
        Rulebook plain =
                scenario != null && scenario.has("rules") ? under(published, scenario.get("rules")) : published;
        if (study.has("ruleset") && !library.rulebookOf(study).id().equals(plain.id())) {
            throw study.get("ruleset").fault("the scenario is for '" + plain.id() + "'");
        }
        this.base = study.has("rules") ? under(plain, study.get("rules")) : plain;
    }

    private Node scenario(Node named) {
        try {
            return named.isMap() ? named : library.scenario(named.text());
        } catch (BadInput unknown) {
            throw unknown.at(named.place());
        }
    }

    /** Rules that are written in the study need not name their ruleset again. */
    private static Rulebook under(Rulebook rulebook, Node rules) {
        return rulebook.with(rules.has("ruleset") ? rules : rules.with("ruleset", rulebook.id()));
    }

    List<Row> compared() {
        Node given = study.get("compare");
        List<Node> files = given.isList() ? given.items() : List.of(given);
        if (files.isEmpty() || files.size() > 2) {
            throw given.fault("give one set of house rules, or two");
        }
        Node after = files.get(files.size() - 1);
        Row before = files.size() == 1
                ? row(study.has("rules") ? title(study.get("rules"), "Before") : "As published", null, base)
                : row(title(files.get(0), "Before"), null, under(base, files.get(0)));
        return List.of(before, row(title(after, UNNAMED), null, under(base, after)));
    }

    private static String title(Node rules, String otherwise) {
        return rules.get("title", otherwise).text();
    }

    List<Row> varied() {
        Node vary = study.get("vary");
        vary.allow(List.of("key", "values", "from", "to", "step"));
        Node key = vary.get("key");
        List<String> path = List.of(key.text().split("\\.", -1));
        Faults faults = new Faults();
        List<Row> rows = faults.each(values(vary), value -> {
            Node change = value;
            for (int i = path.size() - 1; i >= 0; i--) {
                change = Node.of(key.place(), Map.of(path.get(i), change));
            }
            Double number = value.isNumber() ? value.number(-LARGEST_VALUE, LARGEST_VALUE) : null;
            return row(value.plain().toString(), number, under(base, change));
        });
        faults.raise();
        return rows;
    }

    private static List<Node> values(Node vary) {
        if (vary.has("values") && (vary.has("from") || vary.has("to") || vary.has("step"))) {
            throw vary.fault("give either 'values', or 'from' and 'to'");
        }
        List<Node> values = vary.has("values") ? vary.get("values").items() : range(vary);
        if (values.size() < 2 || values.size() > MOST_VALUES) {
            throw vary.fault("a sweep takes from 2 to " + MOST_VALUES + " values");
        }
        return values;
    }

    private static List<Node> range(Node vary) {
        Node from = vary.get("from");
        BigDecimal last = BigDecimal.valueOf(vary.get("to").number(-LARGEST_VALUE, LARGEST_VALUE));
        BigDecimal step = BigDecimal.valueOf(vary.get("step", 1).number(0.001, LARGEST_VALUE));
        return Stream.iterate(
                        BigDecimal.valueOf(from.number(-LARGEST_VALUE, LARGEST_VALUE)),
                        value -> value.compareTo(last) <= 0,
                        value -> value.add(step))
                .limit(MOST_VALUES + 1)
                .map(value -> Node.of(vary.get("key").place(), value.doubleValue()))
                .toList();
    }

    private Row row(String label, @Nullable Double value, Rulebook rulebook) {
        if (scenario != null) {
            refuse("a study with a scenario", "armies", "region", "size");
            boolean open = scenario.has("region")
                    && scenario.get("sides").entries().values().stream()
                            .allMatch(side -> side.has("army") && !side.has("edge") && !side.has("zone"));
            return new Row(label, value, new Meeting(new Fixture(library, rulebook, scenario)::stage, open));
        }
        Node armies = study.find("armies");
        if (armies == null || armies.items().size() != 2) {
            throw Objects.requireNonNullElse(armies, study).fault("give a 'scenario', or two 'armies'");
        }
        return new Row(
                label,
                value,
                new Musters(rulebook, study)
                        .meeting(armies.items().get(0), armies.items().get(1)));
    }

    List<Row> paired() {
        refuse("a tournament", "scenario", "armies");
        Node given = study.get("tournament");
        List<Node> armies =
                !given.isList() && !given.isMap() && Words.id(given.text()).equals("all")
                        ? Node.of(given.place(), library.armies(base.id())).items()
                        : given.items();
        if (armies.size() < 2 || armies.size() > MOST_ARMIES) {
            throw given.fault("a tournament takes from 2 to " + MOST_ARMIES + " armies");
        }
        Musters musters = new Musters(base, study);
        List<String> names = new ArrayList<>();
        for (Node army : armies) {
            if (names.contains(musters.name(army))) {
                throw army.fault("two armies are named " + Words.quote(musters.name(army)));
            }
            names.add(musters.name(army));
        }
        List<Row> rows = new ArrayList<>();
        for (int a = 0; a < armies.size(); a++) {
            for (int b = a + 1; b < armies.size(); b++) {
                Meeting meeting = musters.meeting(armies.get(a), armies.get(b));
                rows.add(new Row(meeting.title(), null, names.get(a), names.get(b), meeting));
            }
        }
        return List.copyOf(rows);
    }

    private void refuse(String kind, String... keys) {
        for (String key : keys) {
            if (study.has(key)) {
                throw study.get(key).fault("has no place in " + kind);
            }
        }
    }
}
