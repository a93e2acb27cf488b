package acies.table.ground;

import acies.table.geometry.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** A straight line across terrain, in stretches that each cost some multiple of their length. */
public final class Going {
    private static final double[] WHOLE = {1};

    private final double[] ends;
    private final double[] drags;

    Going(Point from, Point to, List<Feature> met, ToDoubleFunction<TerrainKind> drag) {
        if (met.isEmpty()) {
            ends = WHOLE;
            drags = WHOLE;
            return;
        }
        List<Double> crossings = new ArrayList<>(List.of(1.0));
        met.forEach(feature -> feature.outline().crossings(from, to, crossings::add));
        Collections.sort(crossings);
        ends = new double[crossings.size()];
        drags = new double[ends.length];
        for (int i = 0; i < ends.length; i++) {
            ends[i] = crossings.get(i);
            double middle = (start(i) + ends[i]) / 2;
            Point inside = Point.near(
                    from.x() + middle * ((double) to.x() - from.x()), from.y() + middle * ((double) to.y() - from.y()));
            // The topmost terrain sets the pace, so that a road through a wood is a road.
            drags[i] = 1;
            for (Feature feature : met) {
                if (feature.outline().contains(inside)) {
                    drags[i] = drag.applyAsDouble(feature.kind());
                }
            }
        }
    }

    private double start(int stretch) {
        return stretch == 0 ? 0 : ends[stretch - 1];
    }

    /** What the line costs up to a share of its way, as a share of its length. */
    public double cost(double share) {
        double cost = 0;
        for (int i = 0; i < ends.length && start(i) < share; i++) {
            cost += (Math.min(share, ends[i]) - start(i)) * drags[i];
        }
        return cost;
    }

    /** The share of the way that a budget, given as a share of the length, pays for. */
    public double reach(double budget) {
        double left = budget;
        for (int i = 0; i < ends.length; i++) {
            double cost = (ends[i] - start(i)) * drags[i];
            if (cost > left) {
                return start(i) + left / drags[i];
            }
            left -= cost;
        }
        return 1;
    }
}
