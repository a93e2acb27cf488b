package acies.engine.odds;

import acies.engine.dice.Dice;
import acies.engine.dice.SeededDice;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Chances over one denominator, so that adding them needs no reducing. */
final class Weights<K> {
    /** Past this many outcomes, exact fractions cost more than anyone would wait for. */
    private static final int MOST_KEYS = 20_000;

    private final Map<K, BigInteger> weights = new LinkedHashMap<>();
    private BigInteger outOf = BigInteger.ONE;

    void add(K key, BigInteger weight, BigInteger itsOutOf) {
        BigInteger scaled = weight;
        if (!itsOutOf.equals(outOf)) {
            BigInteger widening = itsOutOf.divide(itsOutOf.gcd(outOf));
            weights.replaceAll((each, old) -> old.multiply(widening));
            outOf = outOf.multiply(widening);
            scaled = weight.multiply(outOf.divide(itsOutOf));
        }
        weights.merge(key, scaled, BigInteger::add);
    }

    Map<K, BigInteger> all() {
        return weights;
    }

    BigInteger outOf() {
        return outOf;
    }

    /** Walks every roll, or gives null when there are more than {@code budget}. */
    static <K> @Nullable Weights<K> enumerate(Enumerator dice, long budget, Function<Dice, K> run) {
        Weights<K> weights = new Weights<>();
        long runs = 0;
        do {
            weights.add(run.apply(dice), dice.weight(), dice.outOf());
            if (++runs > budget || weights.weights.size() > MOST_KEYS || (runs == 1 && dice.breadth() > budget)) {
                return null;
            }
        } while (dice.advance());
        return weights;
    }

    /** A fixed seed, so that sampled odds repeat. */
    static <K> Weights<K> sample(int samples, Function<Dice, K> run) {
        Weights<K> weights = new Weights<>();
        Dice dice = new SeededDice(0);
        BigInteger outOf = BigInteger.valueOf(samples);
        for (int i = 0; i < samples; i++) {
            weights.add(run.apply(dice), BigInteger.ONE, outOf);
        }
        return weights;
    }
}
