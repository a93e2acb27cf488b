package acies.rules.hoplite.troops;

import acies.engine.data.BadInput;
import acies.engine.data.Words;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A unit's quality, written like {@code A9A} or {@code Y5D2}.
 *
 * @param shooting 0 for troops with no missiles
 */
public record ClassCode(Morale morale, int fighting, Training training, int shooting) {
    public static final int BEST_ON_FOOT = 9;
    public static final int BEST_MOUNTED = 4;
    public static final int BEST_SHOOTING = 3;

    private static final Pattern SHAPE = Pattern.compile("([A-Z])(\\d{1,3})([A-Z])(\\d{1,3})?");

    public static ClassCode parse(String text) {
        Matcher parts = SHAPE.matcher(Words.id(text).replace("-", "").toUpperCase(Locale.ROOT));
        if (!parts.matches()) {
            throw new BadInput(
                    Words.quote(text)
                            + " is not a class code; write morale, fighting ability, training and any shooting ability, like B7C or Y5D2");
        }
        return new ClassCode(
                letter("morale", parts.group(1), Morale.class),
                ability("fighting", parts.group(2), BEST_ON_FOOT),
                letter("training", parts.group(3), Training.class),
                parts.group(4) == null ? 0 : ability("shooting", parts.group(4), BEST_SHOOTING));
    }

    private static <E extends Enum<E>> E letter(String what, String letter, Class<E> type) {
        E found = Words.byId(type).get(Words.id(letter));
        if (found == null) {
            String known = Arrays.stream(type.getEnumConstants())
                    .map(Enum::name)
                    .sorted()
                    .collect(Collectors.joining(", "));
            throw new BadInput(what + " must be one of " + known + ", not " + letter);
        }
        return found;
    }

    private static int ability(String what, String digits, int best) {
        int ability = Integer.parseInt(digits);
        if (ability < 1 || ability > best) {
            throw new BadInput(what + " ability must be from 1 to " + best + ", not " + ability);
        }
        return ability;
    }

    public ClassCode fightingAt(int ability) {
        return ability == fighting ? this : new ClassCode(morale, ability, training, shooting);
    }

    /** Fighting ability never falls below 1. */
    public ClassCode weakened(int loss) {
        return fightingAt(Math.max(1, fighting - loss));
    }

    @Override
    public String toString() {
        return morale.name() + fighting + training.name() + (shooting == 0 ? "" : shooting);
    }
}
