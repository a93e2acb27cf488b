package acies.lab.house;

import acies.engine.data.BadInput;
import acies.engine.data.Fault;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.data.Words;
import acies.lab.study.Change;
import acies.record.file.Yaml;
import acies.record.library.Library;
import acies.record.library.Rulebook;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The text of a house-rule file that is known to be right, with the rules before it and after. */
public record Amendment(String text, Node file, Rulebook before, Rulebook after) {
    private static final int DEEPEST = 12;

    /** Several times a whole ruleset. Writing YAML back takes the square of a run of comments. */
    private static final int MOST_LINES = 5_000;

    private static final int LONGEST = 250_000;

    public static Amendment read(String text) {
        if (text.length() > LONGEST || text.lines().count() > MOST_LINES) {
            throw new BadInput("house rules can be edited up to 5,000 lines and 250,000 characters");
        }
        Node file = Yaml.parse("the house rules", text);
        Rulebook published = Library.standard().rulebookOf(file);
        return new Amendment(text, file, published, published.with(file));
    }

    /** A null value puts the rule back as it was published. */
    public Amendment with(List<String> path, @Nullable Node value) {
        if (path.isEmpty() || path.size() > DEEPEST) {
            throw new BadInput("a rule's path has from 1 to " + DEEPEST + " keys");
        }
        if (value == null) {
            checkKnown(path);
        }
        Amendment changed = reread(RuleText.with(text, path, value));
        if (value == null || value.isMap() || path.size() == 1) {
            return changed;
        }
        // A file states only differences, so a value that is set back to what it was leaves it.
        try {
            Amendment without = read(RuleText.with(text, path, null));
            return Change.between(without.after.data(), changed.after.data()).isEmpty() ? without : changed;
        } catch (BadInput needed) {
            return changed;
        }
    }

    /** Putting back a misspelt rule would otherwise do nothing, and say nothing. */
    private void checkKnown(List<String> path) {
        Node rule = file.has(path.get(0)) && !after.data().has(path.get(0)) ? file : after.data();
        for (String key : path) {
            if (!rule.isMap() || !rule.has(key)) {
                throw new BadInput(
                        Words.unknown("key", key, rule.isMap() ? rule.entries().keySet() : List.of()));
            }
            rule = rule.get(key);
        }
    }

    /** The lines of any faults are left out, being those of a text that the user never saw. */
    private static Amendment reread(String text) {
        try {
            return read(text);
        } catch (BadInput wrong) {
            throw new BadInput(wrong.faults().stream()
                    .map(fault -> new Fault(Place.NOWHERE, "", fault.message()))
                    .toList());
        }
    }

    public List<Change> changes() {
        return Change.between(before.data(), after.data());
    }
}
