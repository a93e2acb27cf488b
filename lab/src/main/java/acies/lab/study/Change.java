package acies.lab.study;

import acies.engine.data.Node;
import acies.engine.data.RuleData;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One difference between two sets of rule data.
 *
 * @param before empty for a rule that is new
 * @param after empty for a rule that is gone
 */
public record Change(String path, String text, String before, String after) {
    public static List<Change> between(Node before, Node after) {
        List<Change> changes = new ArrayList<>();
        walk(RuleData.of(before), RuleData.of(after), changes);
        return List.copyOf(changes);
    }

    private static void walk(RuleData before, RuleData after, List<Change> changes) {
        Set<String> keys = new LinkedHashSet<>(before.entries().keySet());
        keys.addAll(after.entries().keySet());
        for (String key : keys) {
            RuleData old = before.has(key) ? before.get(key) : null;
            RuleData now = after.has(key) ? after.get(key) : null;
            RuleData either = now == null ? old : now;
            if (old != null && now != null && old.isSection() && now.isSection()) {
                walk(old, now, changes);
            } else if (either != null && !shown(old).equals(shown(now))) {
                changes.add(new Change(either.rule().path(), either.rule().text(), shown(old), shown(now)));
            }
        }
    }

    /** A rule's value in words; empty for no rule. */
    public static String shown(@Nullable RuleData rule) {
        if (rule == null) {
            return "";
        }
        if (rule.isSection()) {
            return rule.has("like")
                    ? "based on " + rule.node().get("like").text()
                    : rule.entries().values().stream()
                            .map(part -> part.id() + ": " + shown(part))
                            .collect(Collectors.joining("; "));
        }
        String value = rule.value().isMap() ? "forbidden" : plain(rule.value());
        return value + conditions(rule);
    }

    /** When a modifier or a ban applies, in words that start with a space; or empty. */
    public static String conditions(RuleData rule) {
        return condition(rule, "when") + condition(rule, "unless");
    }

    private static String condition(RuleData rule, String key) {
        return rule.has(key)
                ? rule.node().get(key).entries().values().stream()
                        .map(test -> test.key() + " is " + plain(test))
                        .collect(Collectors.joining(" and ", " " + key + " ", ""))
                : "";
    }

    private static String plain(Node value) {
        return value.isList()
                ? value.items().stream().map(Change::plain).collect(Collectors.joining(", "))
                : value.plain().toString();
    }
}
