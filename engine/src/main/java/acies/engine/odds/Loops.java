package acies.engine.odds;

import acies.engine.procedure.Ending;
import acies.engine.procedure.Outcome;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;

/**
 * Solves a fight that can come back to an earlier situation, as when two take turns to attack. This is Gaussian
 * elimination: each stage in turn is rewritten as its chances of reaching the later stages and the endings.
 */
final class Loops<S> {
    /** A sum of short fractions costs about as much as this many runs of a round. Long ones cost their square. */
    private static final int LEAST_WORK = 4;

    private static final int BITS_A_WORD = 64;

    private final List<Stage<S>> stages;
    private final Map<Stage<S>, Integer> numbers = new HashMap<>();

    /** These are numbered after the stages. */
    private final List<Outcome> endings = new ArrayList<>();

    private final List<Map<Integer, BigFraction>> rows = new ArrayList<>();
    private long work;

    /** The opening stage comes last. */
    Loops(List<Stage<S>> stages) {
        this.stages = stages;
        stages.forEach(stage -> numbers.put(stage, numbers.size()));
    }

    /** Null when it would take more than the budget. */
    @Nullable
    Weights<Outcome> solve(long budget) {
        for (Stage<S> stage : stages) {
            rows.add(stage.ending == null ? reduced(stage) : certain(stage.ending));
            if (work > budget) {
                return null;
            }
        }
        Weights<Outcome> weights = new Weights<>();
        rows.get(rows.size() - 1)
                .forEach((number, p) ->
                        weights.add(endings.get(number - stages.size()), p.getNumerator(), p.getDenominator()));
        return weights;
    }

    private Map<Integer, BigFraction> reduced(Stage<S> stage) {
        NavigableMap<Integer, BigFraction> row = new TreeMap<>();
        for (int way = 0; way < stage.next.size(); way++) {
            row.put(
                    Objects.requireNonNull(numbers.get(stage.next.get(way))),
                    BigFraction.of(stage.weights.get(way), stage.leaving));
        }
        int own = rows.size();
        while (row.firstKey() < own) {
            Map.Entry<Integer, BigFraction> earlier = row.pollFirstEntry();
            rows.get(earlier.getKey()).forEach((later, p) -> add(row, later, p.multiply(earlier.getValue())));
        }
        BigFraction back = row.remove(own);
        if (back != null) {
            row.replaceAll((later, p) -> p.divide(BigFraction.ONE.subtract(back)));
        }
        return row.isEmpty() ? certain(Ending.STALEMATE) : row;
    }

    private void add(Map<Integer, BigFraction> row, int number, BigFraction p) {
        long words = p.getDenominator().bitLength() / BITS_A_WORD;
        work += LEAST_WORK + words * words;
        row.merge(number, p, BigFraction::add);
    }

    private Map<Integer, BigFraction> certain(Outcome ending) {
        if (!endings.contains(ending)) {
            endings.add(ending);
        }
        return Map.of(stages.size() + endings.indexOf(ending), BigFraction.ONE);
    }
}
