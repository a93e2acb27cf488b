package acies.table.umpire;

import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.data.Words;
import acies.engine.state.Piece;
import acies.table.geometry.Scale;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Asks what the table shows. Each answer is the usual one until the players say otherwise. */
public final class Blanks {
    private static final int FURTHEST = 1000 * 1000 * 1000;
    private static final int LONGEST_TEXT = 300;

    private final Desk desk;
    private final @Nullable Piece about;
    private final String prefix;

    Blanks(Desk desk, @Nullable Piece about, String prefix) {
        this.desk = desk;
        this.about = about;
        this.prefix = prefix;
    }

    public boolean tick(String key, String label) {
        return tick(key, label, false);
    }

    public boolean tick(String key, String label, boolean usual) {
        boolean value = Boolean.parseBoolean(typed(key, Boolean.toString(usual)));
        add(key, label, Blank.Kind.FLAG, Boolean.toString(value), 0, 1, "");
        return value;
    }

    /** It is not asked when only one number is possible. */
    public int count(String key, String label, int min, int max, int usual) {
        if (min >= max) {
            return min;
        }
        int fitted = Math.max(min, Math.min(max, usual));
        String text = typed(key, Integer.toString(fitted));
        boolean fits = isWhole(text, min, max);
        add(key, label, Blank.Kind.COUNT, text, min, max, fits ? "" : range(min, max));
        return fits ? Integer.parseInt(text) : fitted;
    }

    /** Neither the page nor the log ever shows it. */
    public int secret(String key, String label, int max) {
        String text = typed(key, "");
        boolean fits = isWhole(text, 0, max);
        add(key, label, Blank.Kind.SECRET, "", 0, max, fits ? "" : range(0, max));
        return fits ? Integer.parseInt(text) : 0;
    }

    /** Typed in the players' units. The page cannot be answered without it. */
    public int distance(String key, String label) {
        String text = typed(key, "");
        Scale scale = desk.scale();
        int most = FURTHEST / scale.length();
        int distance = 0;
        String fault = "";
        try {
            distance =
                    text.isEmpty() ? 0 : scale.of(Node.text(Place.NOWHERE, text).number(0, most));
        } catch (BadInput refused) {
            fault = "Give a distance from 0 to " + most + " " + scale.unit() + ".";
        }
        add(key, label + " (" + scale.unit() + ")", Blank.Kind.DISTANCE, text, 0, most, fault);
        return distance;
    }

    /** The place in the list of the one chosen. */
    public int choice(String key, String label, List<String> words, int usual) {
        List<Blank.Option> options = words.stream()
                .map(word -> new Blank.Option(Words.id(word), word))
                .toList();
        int typed = options.stream().map(Blank.Option::id).toList().indexOf(typed(key, ""));
        int chosen = typed < 0 ? usual : typed;
        desk.hearing()
                .add(new Blank(
                        prefix + key,
                        label,
                        about,
                        Blank.Kind.CHOICE,
                        options.get(chosen).id(),
                        0,
                        0,
                        options,
                        List.of(),
                        ""));
        return chosen;
    }

    public String text(String key, String label) {
        String text = typed(key, "");
        add(
                key,
                label,
                Blank.Kind.TEXT,
                text,
                0,
                LONGEST_TEXT,
                text.length() > LONGEST_TEXT ? "Keep it to " + LONGEST_TEXT + " letters." : "");
        return text;
    }

    private String typed(String key, String usual) {
        return desk.hearing().values.getOrDefault(prefix + key, usual).strip();
    }

    private static boolean isWhole(String text, int min, int max) {
        return text.matches("[0-9]{1,6}") && Integer.parseInt(text) >= min && Integer.parseInt(text) <= max;
    }

    private static String range(int min, int max) {
        return "Give a whole number from " + min + " to " + max + ".";
    }

    private void add(String key, String label, Blank.Kind kind, String value, int min, int max, String fault) {
        desk.hearing().add(new Blank(prefix + key, label, about, kind, value, min, max, List.of(), List.of(), fault));
    }
}
