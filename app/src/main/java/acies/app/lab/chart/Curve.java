package acies.app.lab.chart;

import acies.app.lab.wire.StudyView.Estimate;
import acies.app.lab.wire.StudyView.StudyRow;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.DoubleStream;

/** Figures against the value of a rule, each with its interval as a band. */
final class Curve {
    private static final double WIDTH = 760;
    private static final double HEIGHT = 290;
    private static final double LEFT = 56;
    private static final double BOTTOM = HEIGHT - 50;
    private static final int MOST_LABELS = 12;

    record Series(String name, String paint, Function<StudyRow, Estimate> figure) {}

    private final Canvas canvas = new Canvas(WIDTH, HEIGHT);
    private final List<StudyRow> rows;
    private final DoubleFunction<String> words;
    private final Axis across;
    private final Axis up;

    private Curve(List<StudyRow> rows, DoubleFunction<String> words, List<Series> series) {
        this.rows = rows;
        this.words = words;
        this.across = Axis.covering(rows.stream().mapToDouble(Curve::value), LEFT + 14, WIDTH - 30);
        this.up = Axis.covering(
                series.stream()
                        .flatMap(each -> rows.stream().map(each.figure()))
                        .flatMapToDouble(each -> DoubleStream.of(each.low(), each.high())),
                BOTTOM,
                34);
    }

    static String of(String rule, List<StudyRow> rows, DoubleFunction<String> words, Series... series) {
        Curve curve = new Curve(rows, words, List.of(series));
        curve.frame(rule);
        for (int i = 0; i < series.length; i++) {
            curve.draw(series[i], LEFT + i * WIDTH / 2.5);
        }
        return curve.canvas.toString();
    }

    private static double value(StudyRow row) {
        return Objects.requireNonNull(row.value());
    }

    private void frame(String rule) {
        for (double tick : up.ticks()) {
            canvas.line(LEFT, up.at(tick), WIDTH - 16, up.at(tick), 0.12);
            canvas.text(LEFT - 8, up.at(tick), "end", words.apply(tick));
        }
        for (double tick : rows.size() > MOST_LABELS
                ? across.ticks()
                : rows.stream().map(Curve::value).toList()) {
            canvas.text(across.at(tick), BOTTOM + 16, "middle", Canvas.number(tick));
        }
        canvas.text((LEFT + WIDTH) / 2, HEIGHT - 12, "middle", rule).attr("opacity", 0.7);
    }

    private void draw(Series series, double key) {
        canvas.box(key, 6, 12, 12, series.paint());
        canvas.text(key + 18, 12, "start", Canvas.fit(series.name(), WIDTH / 2.8));
        List<String> line = new ArrayList<>();
        List<String> band = new ArrayList<>();
        for (StudyRow row :
                rows.stream().sorted(Comparator.comparingDouble(Curve::value)).toList()) {
            Estimate figure = series.figure().apply(row);
            line.add(point(row, figure.value()));
            band.add(point(row, figure.high()));
            band.add(0, point(row, figure.low()));
        }
        canvas.add("polygon", "points", String.join(" ", band), "fill", series.paint(), "opacity", 0.2);
        canvas.add(
                "polyline",
                "points",
                String.join(" ", line),
                "fill",
                "none",
                "stroke",
                series.paint(),
                "stroke-width",
                2);
        for (int i = 0; i < rows.size(); i++) {
            StudyRow row = rows.get(i);
            double figure = series.figure().apply(row).value();
            Canvas.explain(
                    canvas.add(
                            "circle", "cx", across.at(value(row)), "cy", up.at(figure), "r", 6, "fill", series.paint()),
                    series.name() + " at " + row.label() + ": " + words.apply(figure),
                    i,
                    "");
        }
    }

    private String point(StudyRow row, double figure) {
        return Canvas.number(across.at(value(row))) + "," + Canvas.number(up.at(figure));
    }
}
