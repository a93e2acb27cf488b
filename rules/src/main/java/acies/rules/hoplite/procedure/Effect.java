package acies.rules.hoplite.procedure;

import acies.engine.data.RuleData;
import acies.engine.data.Words;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a round of combat does to one side. Distances are in the ruleset's unit.
 *
 * @param advance how far it goes forward, where {@code stride} is {@link Stride#SET}
 */
public record Effect(
        String text,
        Stride stride,
        double advance,
        double back,
        int basesLost,
        int abilityLost,
        boolean disorganised,
        boolean halts,
        boolean routs) {
    public enum Stride {
        SET,
        MOVE,
        CHARGE
    }

    static final Effect NONE = new Effect("holds", Stride.SET, 0, 0, 0, 0, false, false, false);

    private static final String DISTANCE = "(\\d{1,2}(?:\\.\\d{1,2})?)";
    private static final Pattern ADVANCES = Pattern.compile("advances-" + DISTANCE);
    private static final Pattern BACK = Pattern.compile("(?:falls|pushed)-back-" + DISTANCE);
    private static final Pattern GROUND = Pattern.compile("(?<=advances |back )" + DISTANCE);
    private static final Pattern BASES = Pattern.compile("loses-(\\d{1,2})-bases?");
    private static final Pattern ABILITY = Pattern.compile("loses-(\\d)-fighting-ability");
    private static final List<String> WORDS =
            List.of("advances-a-move", "advances-a-charge-move", "disorganised", "halts", "routs");

    /** Its words, with each distance as the function says it. */
    String text(DoubleFunction<String> distance) {
        return GROUND.matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(distance.apply(Double.parseDouble(found.group()))));
    }

    /** The ground that the side gives. A whole move forward makes up any. */
    double gives() {
        if (back > 0) {
            return back;
        }
        return stride == Stride.SET ? -advance : Double.NEGATIVE_INFINITY;
    }

    /** Reads a list of phrases such as {@code [loses 1 base, falls back 6]}. */
    static Effect read(RuleData cell) {
        List<String> phrases =
                cell.value().items().stream().map(item -> Words.id(item.text())).toList();
        for (String phrase : phrases) {
            if (!WORDS.contains(phrase)
                    && Stream.of(ADVANCES, BACK, BASES, ABILITY)
                            .noneMatch(shape -> shape.matcher(phrase).matches())) {
                throw cell.fault("unknown effect " + Words.quote(Words.plain(phrase))
                        + "; choose from advances N, advances a move, advances a charge move, falls back N, pushed back N, "
                        + "loses N bases, loses N fighting ability, disorganised, halts, routs");
            }
        }
        Stride stride = phrases.contains("advances-a-move") ? Stride.MOVE : Stride.SET;
        return phrases.isEmpty()
                ? NONE
                : new Effect(
                        Words.plain(String.join(", ", phrases)),
                        phrases.contains("advances-a-charge-move") ? Stride.CHARGE : stride,
                        number(phrases, ADVANCES),
                        number(phrases, BACK),
                        (int) number(phrases, BASES),
                        (int) number(phrases, ABILITY),
                        phrases.contains("disorganised"),
                        phrases.contains("halts"),
                        phrases.contains("routs"));
    }

    private static double number(List<String> phrases, Pattern shape) {
        return phrases.stream()
                .map(shape::matcher)
                .filter(Matcher::matches)
                .mapToDouble(found -> Double.parseDouble(found.group(1)))
                .sum();
    }
}
