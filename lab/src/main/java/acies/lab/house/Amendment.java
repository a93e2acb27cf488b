package acies.lab.house;

import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.lab.study.Change;
import acies.record.file.Yaml;
import acies.record.library.Library;
import acies.record.library.Rulebook;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The text of a house-rule file that is known to be right, with the rules before it and after. */
public record Amendment(String text, Node file, Rulebook before, Rulebook after) {
    private static final int DEEPEST = 12;

    public static Amendment read(String text) {
        Node file = Yaml.parse("the house rules", text);
        Rulebook published = Library.standard().rulebookOf(file);
        return new Amendment(text, file, published, published.with(file));
    }

    /** A null value puts the rule back as it was published. */
    public Amendment with(List<String> path, @Nullable Node value) {
        if (path.isEmpty() || path.size() > DEEPEST) {
            throw new BadInput("a rule's path has from 1 to " + DEEPEST + " keys");
        }
        Amendment changed = read(RuleText.with(text, path, value));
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

    public List<Change> changes() {
        return Change.between(before.data(), after.data());
    }
}
