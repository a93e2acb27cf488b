package acies.app.print.sheet;

import acies.app.print.paper.Phrases;
import acies.engine.data.Origin;
import acies.engine.data.RuleData;
import acies.record.library.Rulebook;
import acies.record.manual.RuleShapes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What house rules and a scenario's own rules have changed, a line for each. */
final class HouseChanges {
    private HouseChanges() {}

    static List<String> of(Rulebook rulebook, Rulebook published) {
        List<String> lines = new ArrayList<>();
        gather(RuleData.of(rulebook.data()), RuleData.of(published.data()), lines);
        return lines;
    }

    private static void gather(RuleData section, RuleData published, List<String> lines) {
        for (RuleData entry : section.entries().values()) {
            if (entry.rule().origin() == Origin.HOUSE) {
                lines.add(line(entry, Values.find(published, entry.rule().path())));
            } else if (!RuleShapes.isValue(entry)) {
                gather(entry, published, lines);
            }
        }
    }

    private static String line(RuleData entry, @Nullable RuleData old) {
        String name = Phrases.capital(
                Values.words(entry.rule().path().replace(".modifiers.", ".").replace(".", " › ")));
        if (!RuleShapes.isValue(entry)) {
            return name
                    + (entry.has("like")
                            ? ": new, like " + Values.words(entry.node().get("like"))
                            : ": a new table");
        }
        String now = Values.words(entry.value());
        String was = old == null ? "new" : "was " + Values.words(old.value());
        return name + ": " + (now.isEmpty() ? "forbidden" : now) + Values.condition(entry, "when")
                + Values.condition(entry, "unless") + " (" + was + ")";
    }
}
