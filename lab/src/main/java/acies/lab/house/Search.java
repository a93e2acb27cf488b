package acies.lab.house;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** What a user has typed to look for a rule, such as "the tribal charge". */
public final class Search {
    private static final Pattern GAPS = Pattern.compile("[^\\p{L}\\d]+");

    /** So that "charge" finds "charging". */
    private static final Pattern ENDING = Pattern.compile("(?<=.{3})(ing|es|e|s)$");

    private final List<String> stems;

    public Search(String typed) {
        this.stems = GAPS.splitAsStream(typed.toLowerCase(Locale.ROOT))
                .filter(word -> word.length() > 2 && !word.equals("the"))
                .map(word -> word.length() > 4 ? ENDING.matcher(word).replaceFirst("") : word)
                .toList();
    }

    /** Whether the text has any of the words. */
    public boolean finds(String text) {
        return stems.stream().anyMatch(text.toLowerCase(Locale.ROOT)::contains);
    }
}
