package acies.record.validate;

import acies.engine.data.BadInput;
import acies.engine.data.Faults;
import acies.engine.data.Node;
import acies.engine.data.Words;
import acies.engine.dice.GivenDice;
import acies.engine.odds.Odds;
import acies.engine.procedure.Contest;
import acies.engine.procedure.Procedure;
import acies.engine.procedure.Tally;
import acies.record.library.Rulebook;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.numbers.fraction.BigFraction;

/** The worked examples of a house-rule file: each a roll with its outcome, or a situation with its odds. */
public final class Examples {
    private static final List<String> KEYS =
            List.of("text", "procedure", "situation", "dice", "outcome", "odds", "to-finish");
    private static final int MOST = 200;
    private static final Pattern FRACTION = Pattern.compile("(\\d{1,200})(?: */ *([1-9]\\d{0,200}))?");
    private static final Pattern PERCENT = Pattern.compile("(\\d{1,3}(?:[.,]\\d{1,20})?) *%");

    private Examples() {}

    /** Reports every example that the rulebook, which has the file applied, does not bear out. */
    public static void check(Rulebook rulebook, Node file) {
        Node examples = file.get("examples", List.of());
        if (examples.items().size() > MOST) {
            throw examples.fault("a file may have at most " + MOST + " examples");
        }
        Faults faults = new Faults();
        for (Node example : examples.items()) {
            faults.check(() -> {
                example.allow(KEYS);
                Node id = example.get("procedure");
                check(at(id, () -> rulebook.procedure(id.text())), example);
            });
        }
        faults.raise();
    }

    private static <S extends Record> void check(Procedure<S, ?> procedure, Node example) {
        S situation = procedure.form().read(example.get("situation", ""));
        if (example.has("outcome") || example.has("dice") || !example.has("odds")) {
            checkRoll(procedure, situation, example);
        }
        if (example.has("odds")) {
            Odds odds = at(example, () -> odds(procedure, situation, example.get("to-finish", false)));
            Faults faults = new Faults();
            example.get("odds").entries().values().forEach(claim -> faults.check(() -> checkChance(odds, claim)));
            faults.raise();
        }
    }

    private static <S extends Record> void checkRoll(Procedure<S, ?> procedure, S situation, Node example) {
        Node wanted = example.get("outcome");
        Node faces = example.get("dice", List.of());
        GivenDice dice = new GivenDice((faces.isList() ? faces.items() : List.of(faces))
                .stream().map(face -> face.integer(1, 100)).toList());
        String found = at(
                faces, () -> procedure.resolve(situation, dice, Tally.silent()).id());
        if (dice.unused() > 0) {
            throw faces.fault("too many dice: " + dice.unused() + " left over");
        }
        if (!found.equals(Words.id(wanted.text()))) {
            throw wanted.fault("these rules give " + Words.quote(found) + ", not " + Words.quote(wanted.text()));
        }
    }

    private static <S extends Record> Odds odds(Procedure<S, ?> procedure, S situation, Node toFinish) {
        if (!toFinish.flag()) {
            return Odds.of(procedure, situation);
        }
        if (procedure instanceof Contest<S, ?> contest) {
            return Odds.toFinish(contest, situation);
        }
        throw toFinish.fault("'" + procedure.id() + "' is not fought in rounds");
    }

    /** A fraction must be exact, and a percentage right to as many places as it is written with. */
    private static void checkChance(Odds odds, Node claim) {
        BigFraction p = odds.of(claim.key());
        Matcher fraction = FRACTION.matcher(claim.text());
        Matcher percent = PERCENT.matcher(claim.text());
        boolean holds;
        String found;
        if (percent.matches()) {
            BigDecimal written = new BigDecimal(percent.group(1).replace(',', '.'));
            BigDecimal rounded = p.multiply(100).bigDecimalValue(written.scale(), RoundingMode.HALF_UP);
            holds = rounded.compareTo(written) == 0;
            found = rounded.toPlainString() + "%";
        } else if (fraction.matches()) {
            BigInteger below = fraction.group(2) == null ? BigInteger.ONE : new BigInteger(fraction.group(2));
            holds = p.equals(BigFraction.of(new BigInteger(fraction.group(1)), below));
            found = p.toString().replace(" ", "");
        } else {
            throw claim.fault("write a chance like 5/36 or 13.9%, not " + Words.quote(claim.text()));
        }
        if (!holds) {
            List<String> possible =
                    odds.chances().stream().map(chance -> chance.outcome().id()).toList();
            throw claim.fault(
                    p.signum() == 0
                            ? "it cannot happen here: " + Words.unknown("outcome", claim.key(), possible)
                            : "these rules give " + Words.quote(found) + ", not " + Words.quote(claim.text()));
        }
    }

    private static <T> T at(Node place, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (BadInput problem) {
            throw problem.at(place.place());
        }
    }
}
