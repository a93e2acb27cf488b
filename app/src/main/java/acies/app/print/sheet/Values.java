package acies.app.print.sheet;

import static j2html.TagCreator.each;
import static j2html.TagCreator.span;
import static j2html.TagCreator.text;

import acies.engine.data.Node;
import acies.engine.data.Origin;
import acies.engine.data.RuleData;
import acies.engine.data.Words;
import j2html.tags.DomContent;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Rule data as a sheet words and marks it. */
final class Values {
    private static final Pattern JOINT = Pattern.compile("(?<=\\p{L})-|-(?=\\p{L})");
    private static final Pattern MINUS = Pattern.compile("(?<![\\p{L}\\d])-(?=\\d)");

    private Values() {}

    static @Nullable RuleData find(RuleData root, String path) {
        RuleData data = root;
        for (String key : path.split("\\.", -1)) {
            if (!data.has(key)) {
                return null;
            }
            data = data.get(key);
        }
        return data;
    }

    static String words(Node value) {
        if (value.isList()) {
            return value.items().stream().map(Values::words).collect(Collectors.joining(", "));
        }
        return value.isMap() ? "" : words(value.text());
    }

    static String words(String id) {
        return switch (Words.id(id)) {
            case "true" -> "yes";
            case "false" -> "no";
            default ->
                MINUS.matcher(JOINT.matcher(id.replace("-to--", " to\u00a0-")).replaceAll(" "))
                        .replaceAll("−");
        };
    }

    static String signed(Node value) {
        String words = words(value);
        return words.matches("[1-9].*") ? "+" + words : words;
    }

    /** What it is called. A rule with a condition and no words of its own is told by that condition. */
    static String name(RuleData entry) {
        if (entry.has("text")) {
            return entry.rule().text();
        }
        String key = words(entry.id());
        return (key.length() == 1 ? key.toUpperCase(Locale.ROOT) : key)
                + condition(entry, "when")
                + condition(entry, "unless");
    }

    static String condition(RuleData entry, String key) {
        if (!entry.has(key)) {
            return "";
        }
        return entry.node().get(key).entries().values().stream()
                .map(test -> words(test.key().replace('.', ' ')) + " is "
                        + words(test).replace(", ", " or "))
                .collect(Collectors.joining(" and ", " " + key + " ", ""));
    }

    /** With the letter of its origin, unless that is the same as its surroundings'. A house rule is always marked. */
    static DomContent marked(String words, RuleData entry, Origin usual) {
        Origin origin = entry.rule().origin();
        if (origin == Origin.HOUSE) {
            return span(text(words), letter(origin)).withClass("house");
        }
        return origin == usual ? text(words) : each(text(words), letter(origin));
    }

    static DomContent letter(Origin origin) {
        return span("\u00a0(" + origin.name().charAt(0) + ")").withClass("origin");
    }
}
