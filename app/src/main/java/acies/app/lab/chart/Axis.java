package acies.app.lab.chart;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/** Maps values to places on a drawing, between round ends. */
record Axis(long first, long last, double step, double from, double to) {
    private static final int TICKS = 6;

    static Axis covering(DoubleStream values, double from, double to) {
        DoubleSummaryStatistics range = values.summaryStatistics();
        double least = Math.max(0.01, range.getMax() - range.getMin()) / TICKS;
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        double step = DoubleStream.of(1, 2, 5)
                .map(round -> round * power)
                .filter(round -> round >= least)
                .findFirst()
                .orElse(10 * power);
        long first = (long) Math.floor(range.getMin() / step + 1e-9);
        return new Axis(first, Math.max(first + 1, (long) Math.ceil(range.getMax() / step - 1e-9)), step, from, to);
    }

    double at(double value) {
        return from + (to - from) * (value / step - first) / (last - first);
    }

    List<Double> ticks() {
        return LongStream.rangeClosed(first, last).mapToObj(tick -> tick * step).toList();
    }
}
