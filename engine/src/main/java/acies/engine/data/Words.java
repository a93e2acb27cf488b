package acies.engine.data;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Ids as files and commands spell them: lower case, with hyphens. */
public final class Words {
    private static final Pattern GAPS = Pattern.compile("[\\s\\h_]+");
    private static final Pattern HUMPS = Pattern.compile("(?<=[a-z0-9])(?=[A-Z])");
    private static final int LONGEST_LIST = 20;
    private static final int LONGEST_QUOTE = 60;

    private Words() {}

    /** The id that a user means by {@code Close Infantry} or {@code close_infantry}. */
    public static String id(String typed) {
        return GAPS.matcher(GAPS.matcher(typed).replaceAll(" ").strip())
                .replaceAll("-")
                .toLowerCase(Locale.ROOT);
    }

    public static String id(Enum<?> constant) {
        return constant.name().replace('_', '-').toLowerCase(Locale.ROOT);
    }

    public static String idOfJavaName(String name) {
        return id(HUMPS.matcher(name).replaceAll("-"));
    }

    /** An id as it reads in a sentence. */
    public static String plain(String id) {
        return id.replace('-', ' ');
    }

    public static <E extends Enum<E>> Map<String, E> byId(Class<E> type) {
        Map<String, E> constants = new LinkedHashMap<>();
        for (E constant : type.getEnumConstants()) {
            constants.put(id(constant), constant);
        }
        return constants;
    }

    /** Says that a word is unknown, and names the nearest right one. */
    public static String unknown(String what, String word, Collection<String> known) {
        String start = "unknown " + what + " " + quote(word);
        String id = id(word);
        var distance = new LevenshteinDistance(Math.min(4, id.length() / 2));
        return known.stream()
                .filter(each -> distance.apply(id, each) >= 0)
                .min(Comparator.comparing(each -> distance.apply(id, each)))
                .or(() -> known.stream()
                        .filter(each -> id.length() > 2 && each.contains(id))
                        .findFirst())
                .map(nearest -> start + "; did you mean '" + nearest + "'?")
                .orElseGet(() -> known.isEmpty() ? start : start + "; choose from " + list(known));
    }

    public static String quote(String text) {
        return "'" + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + "'";
    }

    /** Replaces each {@code {name}}. What is put in is never read again, so users' text stays text. */
    public static String fill(String template, UnaryOperator<String> values) {
        StringBuilder text = new StringBuilder();
        int from = 0;
        for (int open = template.indexOf('{'); open >= 0; open = template.indexOf('{', from)) {
            int close = template.indexOf('}', open);
            if (close < 0) {
                break;
            }
            text.append(template, from, open).append(values.apply(template.substring(open + 1, close)));
            from = close + 1;
        }
        return text.append(template, from, template.length()).toString();
    }

    private static String list(Collection<String> words) {
        String first = words.stream().limit(LONGEST_LIST).collect(Collectors.joining(", "));
        return words.size() > LONGEST_LIST ? first + ", ..." : first;
    }
}
