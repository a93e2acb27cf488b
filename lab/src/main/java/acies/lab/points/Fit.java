package acies.lab.points;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.math3.fitting.leastsquares.LeastSquaresBuilder;
import org.apache.commons.math3.fitting.leastsquares.LevenbergMarquardtOptimizer;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.util.Pair;

/**
 * Finds the factors under which points best foretell battles, by least squares on
 * {@code margin = tanh(slope * ln(points of a / points of b))}. Each factor is drawn gently toward 1, so that a quality
 * which is seldom seen stays near it.
 */
final class Fit {
    private static final int MOST_STEPS = 500;

    /** A unit, as far as its price goes. */
    record Troops(int bases, Map<String, Double> qualities) {}

    /** @param margin from 1 for a crushing win by a to -1 for one by b */
    record Battle(List<Troops> a, List<Troops> b, double margin) {}

    private final List<Battle> battles;
    private final Map<String, Integer> columns = new TreeMap<>();

    private Fit(List<Battle> battles) {
        this.battles = battles;
        battles.stream()
                .flatMap(battle -> Stream.concat(battle.a().stream(), battle.b().stream()))
                .forEach(unit -> unit.qualities().keySet().forEach(key -> columns.putIfAbsent(key, columns.size())));
    }

    static Map<String, Double> factors(List<Battle> battles) {
        Fit fit = new Fit(battles);
        int qualities = fit.columns.size();
        double[] start = new double[qualities + 1];
        start[qualities] = 1;
        RealVector best = new LevenbergMarquardtOptimizer()
                .withCostRelativeTolerance(1e-5)
                .optimize(new LeastSquaresBuilder()
                        .start(start)
                        .model(point -> fit.model(point.toArray()))
                        .target(Arrays.copyOf(
                                battles.stream().mapToDouble(Battle::margin).toArray(), battles.size() + qualities))
                        .maxEvaluations(MOST_STEPS)
                        .maxIterations(MOST_STEPS)
                        .build())
                .getPoint();
        Map<String, Double> factors = new TreeMap<>();
        fit.columns.forEach((key, column) -> factors.put(key, StrictMath.exp(best.getEntry(column))));
        return factors;
    }

    /** The parameters are the logarithms of the factors, and then the slope. */
    private Pair<RealVector, RealMatrix> model(double[] parameters) {
        int slope = columns.size();
        double[] values = new double[battles.size() + slope];
        double[][] slopes = new double[values.length][slope + 1];
        for (int row = 0; row < battles.size(); row++) {
            double[] a = strength(battles.get(row).a(), parameters);
            double[] b = strength(battles.get(row).b(), parameters);
            values[row] = StrictMath.tanh(parameters[slope] * (a[slope] - b[slope]));
            for (int column = 0; column <= slope; column++) {
                slopes[row][column] = (1 - values[row] * values[row])
                        * (a[column] - b[column])
                        * (column == slope ? 1 : parameters[slope]);
            }
        }
        for (int column = 0; column < slope; column++) {
            values[battles.size() + column] = parameters[column];
            slopes[battles.size() + column][column] = 1;
        }
        return new Pair<>(new ArrayRealVector(values, false), new Array2DRowRealMatrix(slopes, false));
    }

    /** How the logarithm of an army's points varies with each parameter, and lastly that logarithm itself. */
    private double[] strength(List<Troops> army, double[] parameters) {
        double[] strength = new double[parameters.length];
        double total = 0;
        for (Troops unit : army) {
            double exponent = 0;
            for (Map.Entry<String, Double> quality : unit.qualities().entrySet()) {
                exponent += parameters[column(quality.getKey())] * quality.getValue();
            }
            double points = unit.bases() * StrictMath.exp(exponent);
            unit.qualities().forEach((key, value) -> strength[column(key)] += points * value);
            total += points;
        }
        for (int column = 0; column < columns.size(); column++) {
            strength[column] /= total;
        }
        strength[columns.size()] = StrictMath.log(total);
        return strength;
    }

    private int column(String quality) {
        return Objects.requireNonNull(columns.get(quality));
    }
}
