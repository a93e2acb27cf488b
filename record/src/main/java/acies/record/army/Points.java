package acies.record.army;

import acies.engine.data.Node;
import acies.record.library.Army;
import acies.record.library.Library;
import acies.table.scenario.UnitSpec;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What troops are worth: a unit's points are its bases, times {@code base}, times the factor of each of its qualities.
 * A quality that is a number applies its factor that many times.
 *
 * @param trial how even equal points were on armies that the factors were not fitted to; null if never tried
 */
public record Points(
        Kit kit,
        double base,
        Map<String, Double> factors,
        @Nullable Trial trial) {
    /** The quality that counts how often a unit's bases have doubled, since a large unit is not just several small ones. */
    public static final String DOUBLING = "doubling";

    /**
     * Pairs of armies, each fought over and over.
     *
     * @param byPoints the percentage of its battles that the stronger army of a pair won, on average, at equal points.
     *     A draw counts half
     * @param bySize the same for pairs of equal size
     */
    public record Trial(int pairs, int battles, double byPoints, double bySize) {
        /** The last figure is the mean distance from 50% of so many tosses of a coin. */
        public String text() {
            return String.format(
                    Locale.ROOT,
                    "Tried on %d fresh pairs of armies, %d battles each: at equal points the stronger army won %.0f%% on"
                            + " average, and at equal size %.0f%%. Between perfect equals, luck alone would give about %.0f%%.",
                    pairs,
                    battles,
                    byPoints,
                    bySize,
                    50 + 100 / Math.sqrt(2 * Math.PI * battles));
        }
    }

    /** Every base alike. */
    public static Points flat(Kit kit) {
        return new Points(kit, 1, Map.of(), null);
    }

    /** The ruleset's own, from its {@code points.yaml}. */
    public static Points of(Kit kit) {
        Node file = Library.standard().extra(kit.rulebook().id(), "points");
        Map<String, Double> factors = new TreeMap<>();
        file.get("factors", Map.of()).entries().forEach((key, factor) -> factors.put(key, factor.number(0, 1e6)));
        // A house rule's new type or weapon costs what the one that it is like does.
        for (String key : kit.priced()) {
            for (Node section : kit.rulebook().data().entries().values()) {
                for (Node entry : section.isMap() ? section.entries().values() : List.<Node>of()) {
                    Double factor = entry.isMap() && entry.has("like")
                            ? factors.get(key + "." + entry.get("like").text())
                            : null;
                    if (factor != null) {
                        factors.put(key + "." + entry.key(), factor);
                    }
                }
            }
        }
        Node trial = file.find("trial");
        return new Points(
                kit,
                file.get("base", 1).number(0, 1e6),
                factors,
                trial == null
                        ? null
                        : new Trial(
                                trial.get("pairs").integer(1, 1_000_000),
                                trial.get("battles").integer(1, 1_000_000),
                                trial.get("by-points").number(0, 100),
                                trial.get("by-size").number(0, 100)));
    }

    /** As {@code points.yaml} holds them. */
    public String yaml() {
        StringBuilder text = new StringBuilder("base: " + figure(base) + "\nfactors:\n");
        new TreeMap<>(factors).forEach((key, factor) -> text.append("  " + key + ": " + figure(factor) + "\n"));
        if (trial != null) {
            text.append("trial: {pairs: " + trial.pairs() + ", battles: " + trial.battles() + ", by-points: "
                    + figure(trial.byPoints()) + ", by-size: " + figure(trial.bySize()) + "}\n");
        }
        return text.toString();
    }

    private static String figure(double value) {
        return new BigDecimal(value, new MathContext(4)).stripTrailingZeros().toPlainString();
    }

    /** All that a unit is priced by, given what its army lends it. */
    public Map<String, Double> qualities(UnitSpec unit, Map<String, Double> shared) {
        Map<String, Double> qualities = kit.qualities(unit);
        qualities.putAll(shared);
        qualities.put(DOUBLING, StrictMath.log(unit.bases()) / StrictMath.log(2));
        return qualities;
    }

    public int of(UnitSpec unit, Map<String, Double> shared) {
        return (int) Math.max(1, Math.rint(exactly(unit, shared)));
    }

    public double exactly(UnitSpec unit, Map<String, Double> shared) {
        double points = base * unit.bases();
        for (Map.Entry<String, Double> quality : qualities(unit, shared).entrySet()) {
            points *= StrictMath.pow(factors.getOrDefault(quality.getKey(), 1.0), quality.getValue());
        }
        return points;
    }

    /** Of each unit. */
    public List<Integer> each(Army army) {
        Map<String, Double> shared = kit.qualities(army);
        return army.units().stream().map(unit -> of(unit, shared)).toList();
    }

    public int total(Army army) {
        return each(army).stream().mapToInt(Integer::intValue).sum();
    }
}
