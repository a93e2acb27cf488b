package acies.engine.odds;

import acies.engine.dice.Dice;
import acies.engine.procedure.Contest;
import acies.engine.procedure.Outcome;
import acies.engine.procedure.Procedure;
import acies.engine.procedure.Tally;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.commons.numbers.fraction.BigFraction;

/** The chance of each outcome, best for {@code a} first. Exact unless there were too many rolls to walk. */
public record Odds(boolean exact, List<Chance> chances) {
    private static final int BUDGET = 2_000_000;
    private static final int SAMPLES = 100_000;
    private static final int ROUNDS = 4_000_000;
    private static final int FIGHTS = 20_000;

    public record Chance(Outcome outcome, BigFraction p) {
        public String fraction() {
            return Odds.fraction(p);
        }
    }

    public static <S extends Record> Odds of(Procedure<S, ?> procedure, S situation) {
        return of(procedure, situation, BUDGET, SAMPLES);
    }

    /** Exact within {@code budget} runs of the procedure, and otherwise from {@code samples} of them. */
    public static <S extends Record> Odds of(Procedure<S, ?> procedure, S situation, int budget, int samples) {
        Tally tally = Tally.silent();
        Function<Dice, Outcome> run = dice -> {
            tally.open("");
            return procedure.resolve(situation, dice, tally);
        };
        Weights<Outcome> all = Weights.enumerate(new Enumerator(), budget, run);
        return all == null ? from(false, Weights.sample(samples, run)) : from(true, all);
    }

    /** The odds of each ending when rounds are fought until there is one. */
    public static <S extends Record, O extends Outcome> Odds toFinish(Contest<S, O> contest, S situation) {
        return toFinish(contest, situation, ROUNDS, FIGHTS);
    }

    /** Exact within {@code budget} runs of a round, and otherwise from so many whole fights. */
    public static <S extends Record, O extends Outcome> Odds toFinish(
            Contest<S, O> contest, S situation, int budget, int fights) {
        return new Finish<>(contest, budget).odds(situation, fights);
    }

    static Odds from(boolean exact, Weights<Outcome> weights) {
        Map<String, Chance> byId = new LinkedHashMap<>();
        weights.forEach((outcome, weight) -> byId.merge(
                outcome.id(),
                new Chance(outcome, BigFraction.of(weight, weights.outOf())),
                (first, second) -> new Chance(first.outcome(), first.p().add(second.p()))));
        List<Chance> chances = new ArrayList<>(byId.values());
        chances.sort(Comparator.comparingDouble(chance -> 0.0 - chance.outcome().favour()));
        return new Odds(exact, List.copyOf(chances));
    }

    /** The chance of the outcome with this id. */
    public BigFraction of(String id) {
        return chances.stream()
                .filter(chance -> chance.outcome().id().equals(id))
                .map(Chance::p)
                .findFirst()
                .orElse(BigFraction.ZERO);
    }

    /** The mean of the outcomes' favour. */
    public double favour() {
        double mean = 0;
        for (Chance chance : chances) {
            mean += chance.p().doubleValue() * chance.outcome().favour();
        }
        return mean;
    }

    /** Such as {@code 5/36}, {@code 1} or {@code 0}. */
    public static String fraction(BigFraction p) {
        return p.getDenominator().equals(BigInteger.ONE)
                ? p.getNumerator().toString()
                : p.getNumerator() + "/" + p.getDenominator();
    }
}
