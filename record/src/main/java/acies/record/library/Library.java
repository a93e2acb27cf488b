package acies.record.library;

import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.data.Words;
import acies.record.file.Yaml;
import acies.table.game.Ruleset;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The rule systems on the class path, with their scenarios and army lists. Each is read when first wanted. */
public final class Library {
    private static final Library STANDARD = new Library();

    private final Map<String, Ruleset> rulesets = new LinkedHashMap<>();
    private final Map<String, Node> files = new ConcurrentHashMap<>();
    private final Map<String, Rulebook> rulebooks = new ConcurrentHashMap<>();

    private Library() {
        ServiceLoader.load(Ruleset.class).forEach(ruleset -> rulesets.put(ruleset.id(), ruleset));
    }

    public static Library standard() {
        return STANDARD;
    }

    public List<Ruleset> rulesets() {
        return List.copyOf(rulesets.values());
    }

    public Ruleset ruleset(String id) {
        Ruleset found = rulesets.get(Words.id(id));
        if (found == null) {
            throw new BadInput(Words.unknown("ruleset", id, rulesets.keySet()));
        }
        return found;
    }

    /** The rules as published. */
    public Rulebook rulebook(String id) {
        Ruleset ruleset = ruleset(id);
        return rulebooks.computeIfAbsent(ruleset.id(), unused -> {
            Map<String, Node> sections = new LinkedHashMap<>();
            ruleset.dataFiles()
                    .forEach(path -> sections.putAll(file(ruleset, path).entries()));
            return Rulebook.read(ruleset, Node.map(new Place(ruleset.id(), 0), sections));
        });
    }

    /** The rules that a user's file names. */
    public Rulebook rulebookOf(Node file) {
        return rulebook(file.get("ruleset").choice(rulesets).id());
    }

    public List<String> scenarios(String ruleset) {
        return index(ruleset(ruleset), "scenarios");
    }

    /** The ids of a ruleset's army lists. */
    public List<String> armies(String ruleset) {
        return index(ruleset(ruleset), "armies");
    }

    /** A built-in scenario as written. */
    public Node scenario(String id) {
        List<String> all = new ArrayList<>();
        for (Ruleset ruleset : rulesets.values()) {
            all.addAll(scenarios(ruleset.id()));
            if (all.contains(Words.id(id))) {
                return file(ruleset, ruleset.id() + "/scenarios/" + Words.id(id) + ".yaml");
            }
        }
        throw new BadInput(Words.unknown("scenario", id, all));
    }

    /** A built-in army list as written. */
    public Node army(String ruleset, String id) {
        Ruleset system = ruleset(ruleset);
        if (!armies(ruleset).contains(Words.id(id))) {
            throw new BadInput(Words.unknown(system.id() + " army", id, armies(ruleset)));
        }
        return file(system, system.id() + "/armies/" + Words.id(id) + ".yaml");
    }

    /** The scenario of an encounter battle: two armies rolled from their lists, on a region's random terrain. */
    public Node encounter(String ruleset, String armyA, String armyB, String region) {
        String title = army(ruleset, armyA).get("name").text() + " against "
                + army(ruleset, armyB).get("name").text();
        Map<String, Object> sides = new TreeMap<>(Map.of("a", Map.of("army", armyA), "b", Map.of("army", armyB)));
        return Node.of(
                Place.NOWHERE,
                new TreeMap<>(Map.of("ruleset", ruleset, "title", title, "region", region, "sides", sides)));
    }

    /** A scenario under its own rules, and then any house rules. */
    public Fixture open(Node scenario, @Nullable Node houseRules) {
        return new Fixture(this, rulebookFor(scenario, houseRules), scenario);
    }

    public Rulebook rulebookFor(Node scenario, @Nullable Node houseRules) {
        Rulebook rulebook = rulebookOf(scenario);
        return (scenario.has("rules") ? rulebook.changed(scenario.get("rules")) : rulebook).with(houseRules);
    }

    /** A file that a ruleset may keep beside its rules, such as its {@code points}; empty if it has none. */
    public Node extra(String ruleset, String name) {
        Ruleset system = ruleset(ruleset);
        String path = system.id() + "/" + name + ".yaml";
        return files.containsKey(path) || system.getClass().getResource("/acies/data/" + path) != null
                ? file(system, path)
                : Node.of(Place.NOWHERE, Map.of());
    }

    private List<String> index(Ruleset ruleset, String kind) {
        return file(ruleset, ruleset.id() + "/index.yaml").get(kind, List.of()).items().stream()
                .map(Node::text)
                .toList();
    }

    private Node file(Ruleset ruleset, String path) {
        return files.computeIfAbsent(path, unused -> {
            try (InputStream in =
                    Objects.requireNonNull(ruleset.getClass().getResourceAsStream("/acies/data/" + path), path)) {
                return Yaml.parse(path, new String(in.readAllBytes(), StandardCharsets.UTF_8));
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        });
    }
}
