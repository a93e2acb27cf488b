package acies.app.lab.chart;

import acies.app.lab.wire.StudyView.Estimate;
import acies.app.lab.wire.StudyView.StudyRow;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;

/** Plots with a line for each row. */
final class Bars {
    private static final double WIDTH = 760;
    private static final double RIGHT = WIDTH - 30;
    private static final double LINE = 36;
    private static final double LABELS = 190;

    private record Share(String end, String words, int count, String paint) {}

    private Bars() {}

    /** Each row's wins, draws and defeats. */
    static String outcomes(List<StudyRow> rows) {
        Canvas canvas = new Canvas(WIDTH, LINE * (rows.size() + 1));
        StudyRow top = rows.get(0);
        double half = (RIGHT - LABELS) / 2;
        canvas.text(LABELS, LINE / 2, "start", "◀ Won by " + Canvas.fit(top.army(), half - 80));
        canvas.text(RIGHT, LINE / 2, "end", "Won by " + Canvas.fit(top.enemy(), half - 80) + " ▶");
        for (int i = 0; i < rows.size(); i++) {
            StudyRow row = rows.get(i);
            double y = LINE * (i + 1.5);
            int battles = row.won() + row.drawn() + row.lost();
            canvas.text(LABELS - 12, y, "end", Canvas.fit(row.label(), LABELS - 12));
            double x = LABELS;
            for (Share share : List.of(
                    new Share("won", "won by " + row.army(), row.won(), Canvas.RED),
                    new Share("drawn", "drawn", row.drawn(), Canvas.GREY),
                    new Share("lost", "won by " + row.enemy(), row.lost(), Canvas.BLUE))) {
                if (share.count() > 0) {
                    double part = (double) share.count() / battles;
                    double width = part * (RIGHT - LABELS);
                    String words = row.label() + ": " + share.count() + " of " + battles + " " + share.words();
                    Canvas.explain(canvas.box(x, y - 14, width, 28, share.paint()), words, i, share.end());
                    String label = Canvas.percent(part) + (share.end().equals("drawn") && width > 90 ? " drawn" : "");
                    canvas.text(x + width / 2, y, "middle", width > 32 ? label : "")
                            .attr("fill", "#fff");
                    x += width;
                }
            }
        }
        return canvas.toString();
    }

    /** Each estimate as a dot on its interval, against a line at the mark. */
    static String intervals(List<String> labels, List<Estimate> estimates, double mark, DoubleFunction<String> words) {
        double bottom = LINE * labels.size() + 6;
        Canvas canvas = new Canvas(WIDTH, bottom + 26);
        Axis axis = Axis.covering(
                estimates.stream()
                        .flatMapToDouble(each -> DoubleStream.of(mark - 0.03, mark + 0.03, each.low(), each.high())),
                LABELS,
                RIGHT);
        for (double tick : axis.ticks()) {
            canvas.line(axis.at(tick), 0, axis.at(tick), bottom, 0.12);
            canvas.text(axis.at(tick), bottom + 12, "middle", words.apply(tick));
        }
        canvas.line(axis.at(mark), 0, axis.at(mark), bottom, 0.7);
        for (int i = 0; i < labels.size(); i++) {
            Estimate each = estimates.get(i);
            double y = LINE * (i + 0.5) + 3;
            String paint = each.high() < mark ? Canvas.BLUE : Canvas.GREY;
            paint = each.low() > mark ? Canvas.RED : paint;
            canvas.text(LABELS - 12, y, "end", Canvas.fit(labels.get(i), LABELS - 12));
            canvas.box(axis.at(each.low()), y - 3, axis.at(each.high()) - axis.at(each.low()), 6, paint);
            canvas.add("circle", "cx", axis.at(each.value()), "cy", y, "r", 8, "fill", paint);
        }
        return canvas.toString();
    }
}
