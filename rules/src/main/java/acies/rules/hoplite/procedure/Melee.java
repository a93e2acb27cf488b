package acies.rules.hoplite.procedure;

import acies.engine.data.BadInput;
import acies.engine.data.Bands;
import acies.engine.data.Origin;
import acies.engine.data.Rule;
import acies.engine.data.RuleData;
import acies.engine.data.Span;
import acies.engine.dice.Dice;
import acies.engine.form.Key;
import acies.engine.procedure.Outcome;
import acies.engine.procedure.Tally;
import acies.rules.hoplite.troops.Troops;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A round of combat: each unit's factor times its bases, and the difference between the sides' scores. */
public final class Melee extends HopliteProcedure<Melee.Round, Melee.Result> {
    public static final int MOST_UNITS = 6;

    public record Round(
            @Key(min = 1, max = MOST_UNITS) List<Fighter> a,
            @Key(min = 1, max = MOST_UNITS) List<Fighter> b) {
        public Round {
            checkEnemies(a, b);
            checkEnemies(b, a);
            a = List.copyOf(a);
            b = List.copyOf(b);
        }

        // The bots look odds up by the round, and the lists' own comparison goes through iterators.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Round round && same(a, round.a) && same(b, round.b);
        }

        @Override
        public int hashCode() {
            int hash = a.size();
            for (int i = 0; i < a.size() + b.size(); i++) {
                hash = 1_000_003 * hash + (i < a.size() ? a.get(i) : b.get(i - a.size())).hashCode();
            }
            return hash;
        }

        private static boolean same(List<Fighter> one, List<Fighter> other) {
            boolean same = one.size() == other.size();
            for (int i = 0; same && i < one.size(); i++) {
                same = one.get(i).equals(other.get(i));
            }
            return same;
        }

        private static void checkEnemies(List<Fighter> units, List<Fighter> enemies) {
            for (Fighter unit : units) {
                if (unit.against() > enemies.size()) {
                    throw new BadInput(
                            "against is " + unit.against() + ", but the other side has only " + enemies.size());
                }
            }
        }
    }

    /** What a house rule's condition sees. */
    public record Pairing(@Key(inline = true) Fighter own, Fighter enemy) {}

    /**
     * How the round went. With equal scores neither side is the higher.
     *
     * @param beaten whether the lower side has lost the round, and so counts as pushed back
     */
    public record Result(
            String id, String lead, double favour, boolean aIsHigher, Effect higher, Effect lower, boolean beaten)
            implements Outcome {
        public Effect on(boolean a) {
            return a == aIsHigher ? higher : lower;
        }

        public boolean beats(boolean a) {
            return beaten && a != aIsHigher;
        }

        /** Whether the sides are no longer in contact. */
        public boolean parts() {
            return lower.routs() || higher.gives() + lower.gives() > 0;
        }

        @Override
        public String text() {
            return told(Effect::text);
        }

        @Override
        public String text(DoubleFunction<String> distance) {
            return told(effect -> effect.text(distance));
        }

        private String told(Function<Effect, String> words) {
            if (equals(EVEN)) {
                return lead;
            }
            return lead + " (" + (higher.equals(lower) ? "each side: " : "winner: " + words.apply(higher) + "; loser: ")
                    + words.apply(lower) + ")";
        }
    }

    private enum LostRound {
        ANY,
        DECISIVE
    }

    private record Row(Result forA, Result forB) {}

    private static final Result EVEN =
            new Result("even", "Even: the fight goes on", 0, true, Effect.NONE, Effect.NONE, false);
    private static final Rule BASES = new Rule("", "bases fighting", Origin.PRINTED);
    private static final Rule SCORE = new Rule("", "score", Origin.PRINTED);
    private static final Rule HELPLESS = new Rule("", "score of troops who cannot fight back", Origin.OURS);

    private final FightingFactor factor;
    private final Rule rearRule;
    private final double rearBase;
    private final Rule difference;
    private final Bands<Effect> bands;
    private final Map<Span, Row> rows = new HashMap<>();

    Melee(RuleData data, Troops troops) {
        super("melee", "Combat", troops.form(Round.class));
        RuleData combat = data.get("combat");
        this.factor = new FightingFactor(data, troops);
        this.rearRule = combat.get("rear-base").rule();
        double share = combat.get("rear-base").number(0, 1);
        this.rearBase = data.get("switches").get("deep-files").flag() ? share : 0;
        RuleData results = combat.get("results");
        this.difference = results.rule();
        this.bands = results.bands(1, Integer.MAX_VALUE, row -> Effect.read(row.get("higher")));
        Bands<Effect> lower = results.bands(1, Integer.MAX_VALUE, row -> Effect.read(row.get("lower")));
        int decisive = combat.get("decisive").integer(1, 1000);
        boolean any = data.get("rulings").get("lost-round").choice(LostRound.class) == LostRound.ANY;
        for (int i = 0; i < bands.rows().size(); i++) {
            Span span = bands.rows().get(i).span();
            Effect won = bands.rows().get(i).value();
            Effect lost = lower.rows().get(i).value();
            boolean beaten = any || span.from() >= decisive;
            double favour = lost.routs() ? 1 : (i + 1.0) / bands.rows().size();
            String text = " ahead by " + span;
            rows.put(
                    span,
                    new Row(
                            new Result("a:" + span, "{a}" + text, favour, true, won, lost, beaten),
                            new Result("b:" + span, "{b}" + text, -favour, false, won, lost, beaten)));
        }
    }

    @Override
    public Result resolve(Round round, Dice dice, Tally tally) {
        int lead = score("a", round.a(), round.b(), dice, tally) - score("b", round.b(), round.a(), dice, tally);
        tally.open("");
        if (tally.show(difference, Math.abs(lead)) == 0) {
            return EVEN;
        }
        Row row = Objects.requireNonNull(rows.get(bands.band(Math.abs(lead)).span()));
        return lead > 0 ? row.forA() : row.forB();
    }

    private int score(String side, List<Fighter> units, List<Fighter> enemies, Dice dice, Tally tally) {
        int total = 0;
        for (int i = 0; i < units.size(); i++) {
            Fighter unit = units.get(i);
            tally.open(side, i);
            // Every unit rolls, helpless or not, so that the dice always come in the order of the units.
            int each = factor.roll(unit, enemies.get(unit.against() - 1), dice, tally);
            total += unit.helpless() ? tally.show(HELPLESS, 0) : score(unit, each, tally);
        }
        return total;
    }

    private int score(Fighter unit, int each, Tally tally) {
        int score = each * tally.show(BASES, unit.bases());
        double depth = unit.type().isClose() ? Math.min(unit.bases(), rearBase * unit.rear()) : 0;
        return tally.show(SCORE, depth > 0 ? score + tally.show(rearRule, (int) (each * depth)) : score);
    }
}
