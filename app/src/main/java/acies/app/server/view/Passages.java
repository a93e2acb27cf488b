package acies.app.server.view;

import acies.app.wire.Passage;
import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.data.RuleData;
import acies.engine.data.Words;
import acies.record.library.Rulebook;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Opens a game's own rule data at the rule that a line of a roll cites. */
public final class Passages {
    private Passages() {}

    public static Passage at(Rulebook rulebook, String path) {
        RuleData section = RuleData.of(rulebook.data());
        RuleData found = section;
        List<String> trail = new ArrayList<>();
        do {
            RuleData next = found.entries().values().stream()
                    .filter(entry -> (path + ".").startsWith(entry.rule().path() + "."))
                    .findFirst()
                    .orElseThrow(() -> new BadInput("There is no rule " + Words.quote(path) + "."));
            if (!isValue(next)) {
                section = next;
                trail.add(Words.plain(next.id()));
            }
            found = next;
        } while (!found.rule().path().equals(path));
        List<Passage.Clause> clauses = new ArrayList<>();
        list(trail.isEmpty() ? found : section, 0, clauses);
        return new Passage(
                trail.isEmpty() ? Words.plain(path) : String.join(": ", trail),
                rulebook.ruleset().credit(),
                clauses);
    }

    private static void list(RuleData entry, int depth, List<Passage.Clause> clauses) {
        String key = Words.plain(entry.id());
        String text = entry.rule().text();
        // The key of a table's row is the score that leads to it.
        boolean row = key.matches(".*\\d.*") && entry.has("text");
        String value = isValue(entry) && !entry.value().isMap() ? shown(entry.value()) : "";
        if (entry.has("columns")) {
            value = shown(entry.node().get("columns"));
        }
        clauses.add(new Passage.Clause(
                entry.rule().path(),
                depth,
                row ? entry.id() + ": " + text : entry.has("text") || !key.matches(".*\\d.*") ? text : entry.id(),
                value,
                Words.id(entry.rule().origin())));
        if (!isValue(entry)) {
            entry.entries().values().forEach(child -> list(child, depth + 1, clauses));
        }
    }

    private static boolean isValue(RuleData entry) {
        Node node = entry.node();
        return !node.isMap()
                || node.entries().containsKey("value")
                || node.has("when")
                || entry.entries().isEmpty();
    }

    private static String shown(Node value) {
        return value.isList()
                ? value.items().stream().map(Passages::shown).collect(Collectors.joining(", "))
                : value.plain().toString();
    }
}
