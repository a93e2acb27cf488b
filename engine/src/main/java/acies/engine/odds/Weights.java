package acies.engine.odds;

import acies.engine.dice.Dice;
import acies.engine.dice.SeededDice;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Chances over one denominator, so that adding them needs no reducing. */
final class Weights<K> {
    /** Past this many outcomes, exact fractions cost more than anyone would wait for. */
    private static final int MOST_KEYS = 20_000;

    /** Most rolls have few enough cases to be counted in a long. */
    private static final class Sum {
        long small;
        BigInteger large = BigInteger.ZERO;

        BigInteger total() {
            return small == 0 ? large : large.add(BigInteger.valueOf(small));
        }
    }

    private final Map<K, Sum> weights = new LinkedHashMap<>();
    private BigInteger outOf = BigInteger.ONE;

    void add(K key, BigInteger weight, BigInteger itsOutOf) {
        BigInteger scaled = weight;
        if (weights.isEmpty()) {
            outOf = itsOutOf;
        } else if (!itsOutOf.equals(outOf)) {
            widen(itsOutOf.divide(itsOutOf.gcd(outOf)));
            scaled = weight.multiply(outOf.divide(itsOutOf));
        }
        Sum sum = sum(key);
        sum.large = sum.large.add(scaled);
    }

    private void add(K key, Enumerator dice) {
        BigInteger itsOutOf = dice.outOf();
        if (itsOutOf.bitLength() < Long.SIZE && outOf.bitLength() < Long.SIZE && !weights.isEmpty()) {
            long whole = outOf.longValue();
            long its = itsOutOf.longValue();
            if (whole == its || whole % its == 0) {
                sum(key).small += dice.smallWeight() * (whole == its ? 1 : whole / its);
                return;
            }
        }
        add(key, dice.weight(), itsOutOf);
    }

    private Sum sum(K key) {
        return weights.computeIfAbsent(key, unused -> new Sum());
    }

    private void widen(BigInteger factor) {
        if (!factor.equals(BigInteger.ONE)) {
            for (Sum sum : weights.values()) {
                sum.large = sum.total().multiply(factor);
                sum.small = 0;
            }
            outOf = outOf.multiply(factor);
        }
    }

    void forEach(BiConsumer<K, BigInteger> taker) {
        weights.forEach((key, sum) -> taker.accept(key, sum.total()));
    }

    BigInteger outOf() {
        return outOf;
    }

    /** Walks every roll, or gives null when there are more than {@code budget}. */
    static <K> @Nullable Weights<K> enumerate(Enumerator dice, long budget, Function<Dice, K> run) {
        Weights<K> weights = new Weights<>();
        long runs = 0;
        do {
            weights.add(run.apply(dice), dice);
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
        weights.outOf = BigInteger.valueOf(samples);
        for (int i = 0; i < samples; i++) {
            weights.sum(run.apply(dice)).small++;
        }
        return weights;
    }
}
