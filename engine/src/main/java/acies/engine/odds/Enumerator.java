package acies.engine.odds;

import acies.engine.dice.Dice;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Dice that walk every way they can fall, one run of a procedure at a time. */
final class Enumerator implements Dice {
    /** One request for dice. Null weights are all one. */
    private static final class Fork {
        final int ways;
        final BigInteger @Nullable [] weights;
        final BigInteger outOf;
        int taken;

        Fork(int ways, BigInteger @Nullable [] weights, BigInteger outOf) {
            this.ways = ways;
            this.weights = weights;
            this.outOf = outOf;
        }

        boolean possible() {
            return weights == null || weights[taken].signum() > 0;
        }
    }

    private final List<Fork> forks = new ArrayList<>();
    private final Map<List<Integer>, BigInteger[]> pools = new HashMap<>();
    private int depth;

    @Override
    public int roll(int sides) {
        return 1 + (isNew() ? fork(sides, null, BigInteger.valueOf(sides)) : retrace());
    }

    @Override
    public int band(int sides, int... tops) {
        if (!isNew()) {
            return retrace();
        }
        BigInteger[] weights = new BigInteger[tops.length + 1];
        int below = 0;
        for (int i = 0; i < weights.length; i++) {
            int top = i == tops.length ? sides : Math.max(below, Math.min(sides, tops[i]));
            weights[i] = BigInteger.valueOf((long) top - below);
            below = top;
        }
        return fork(weights.length, weights, BigInteger.valueOf(sides));
    }

    @Override
    public int successes(int count, int need) {
        if (!isNew()) {
            return retrace();
        }
        int good = Math.max(0, Math.min(6, 7 - need));
        int common = BigInteger.valueOf(good).gcd(BigInteger.valueOf(6)).intValue();
        int sides = 6 / common;
        BigInteger[] weights =
                pools.computeIfAbsent(List.of(count, good), pool -> binomial(count, good / common, sides));
        return fork(count + 1, weights, BigInteger.valueOf(sides).pow(count));
    }

    private static BigInteger[] binomial(int count, int good, int sides) {
        BigInteger[] weights = new BigInteger[count + 1];
        BigInteger choices = BigInteger.ONE;
        for (int hits = 0; hits <= count; hits++) {
            weights[hits] = choices.multiply(BigInteger.valueOf(good).pow(hits))
                    .multiply(BigInteger.valueOf((long) sides - good).pow(count - hits));
            choices = choices.multiply(BigInteger.valueOf((long) count - hits)).divide(BigInteger.valueOf(hits + 1L));
        }
        return weights;
    }

    private boolean isNew() {
        return depth == forks.size();
    }

    private int retrace() {
        return forks.get(depth++).taken;
    }

    private int fork(int ways, BigInteger @Nullable [] weights, BigInteger outOf) {
        Fork fork = new Fork(ways, weights, isNew() && depth > 0 ? outOf.multiply(outOf()) : outOf);
        while (!fork.possible()) {
            fork.taken++;
        }
        forks.add(fork);
        return retrace();
    }

    /** The chance of the run just made is {@code weight() / outOf()}. */
    BigInteger weight() {
        BigInteger weight = BigInteger.ONE;
        for (Fork fork : forks) {
            if (fork.weights != null) {
                BigInteger own = fork.weights[fork.taken];
                weight = weight.equals(BigInteger.ONE) ? own : weight.multiply(own);
            }
        }
        return weight;
    }

    /** The same, for when {@code outOf()} fits in a long. */
    long smallWeight() {
        long weight = 1;
        for (int i = 0; i < forks.size(); i++) {
            Fork fork = forks.get(i);
            weight *= fork.weights == null ? 1 : fork.weights[fork.taken].longValue();
        }
        return weight;
    }

    BigInteger outOf() {
        return forks.isEmpty() ? BigInteger.ONE : forks.get(forks.size() - 1).outOf;
    }

    /** How many runs there are, if all are shaped like the one just made. */
    double breadth() {
        double runs = 1;
        for (Fork fork : forks) {
            runs *= fork.ways;
        }
        return runs;
    }

    /** Prepares the next run. After the last it returns false and is ready for another procedure. */
    boolean advance() {
        depth = 0;
        while (!forks.isEmpty()) {
            Fork last = forks.get(forks.size() - 1);
            while (++last.taken < last.ways) {
                if (last.possible()) {
                    return true;
                }
            }
            forks.remove(forks.size() - 1);
        }
        return false;
    }
}
