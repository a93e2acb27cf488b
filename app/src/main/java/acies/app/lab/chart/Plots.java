package acies.app.lab.chart;

import acies.app.lab.wire.StudyEntry.Plot;
import acies.app.lab.wire.StudyView;
import acies.app.lab.wire.StudyView.Rank;
import acies.app.lab.wire.StudyView.StudyRow;
import java.util.ArrayList;
import java.util.List;

/** Chooses the plots that suit a study. */
public final class Plots {
    private static final double LABELS = 190;
    private static final double HEADINGS = 130;

    private Plots() {}

    /** @param rule the key that a sweep varies */
    public static List<Plot> of(StudyView study, String rule) {
        List<StudyRow> rows = study.rows();
        if (rows.stream().anyMatch(row -> row.turns().value() == 0)) {
            return List.of();
        }
        if (!study.ranking().isEmpty()) {
            return List.of(
                    new Plot("Score against all the others, with 95% intervals", ranking(study.ranking())),
                    new Plot("Score of each row's army against each column's", matrix(study)));
        }
        String army = rows.get(0).army();
        List<Plot> plots = new ArrayList<>(List.of(new Plot("Who won", Bars.outcomes(rows))));
        if (rows.stream().allMatch(row -> row.value() != null)) {
            plots.add(new Plot(
                    "Score, with its 95% interval",
                    Curve.of(rule, rows, Canvas::percent, new Curve.Series(army, Canvas.RED, StudyRow::score))));
            plots.add(new Plot(
                    "Losses",
                    Curve.of(
                            rule,
                            rows,
                            Canvas::percent,
                            new Curve.Series(army, Canvas.RED, StudyRow::losses),
                            new Curve.Series(rows.get(0).enemy(), Canvas.BLUE, StudyRow::enemyLosses))));
            plots.add(new Plot(
                    "Length of a battle",
                    Curve.of(rule, rows, Canvas::number, new Curve.Series("Turns", Canvas.GREY, StudyRow::turns))));
        } else {
            plots.add(new Plot(
                    "Change in the score of " + army + ", in points. It is real if its 95% interval misses zero",
                    differences(rows.subList(1, rows.size()))));
        }
        return plots;
    }

    private static String differences(List<StudyRow> rows) {
        return Bars.intervals(
                rows.stream().map(StudyRow::label).toList(),
                rows.stream().map(StudyRow::difference).toList(),
                0,
                tick -> (tick > 0 ? "+" : "") + Canvas.number(100 * tick));
    }

    private static String ranking(List<Rank> ranks) {
        return Bars.intervals(
                ranks.stream().map(Rank::army).toList(),
                ranks.stream().map(Rank::score).toList(),
                0.5,
                Canvas::percent);
    }

    private static String matrix(StudyView study) {
        List<String> armies = study.ranking().stream().map(Rank::army).toList();
        double cell = Math.max(42, Math.min(80, 480.0 / armies.size()));
        Canvas canvas = new Canvas(Math.max(760, LABELS + cell * armies.size() + 90), HEADINGS + 32.0 * armies.size());
        for (int i = 0; i < armies.size(); i++) {
            double x = LABELS + cell * (i + 0.5);
            canvas.text(LABELS - 12, HEADINGS + 32 * (i + 0.5), "end", Canvas.fit(armies.get(i), LABELS - 12));
            canvas.text(x, HEADINGS - 12, "start", Canvas.fit(armies.get(i), 160))
                    .attr("transform", "rotate(-45 " + Canvas.number(x) + " " + Canvas.number(HEADINGS - 12) + ")");
        }
        for (int i = 0; i < study.rows().size(); i++) {
            StudyRow row = study.rows().get(i);
            for (boolean first : List.of(true, false)) {
                String army = first ? row.army() : row.enemy();
                String enemy = first ? row.enemy() : row.army();
                double score = first ? row.score().value() : 1 - row.score().value();
                double x = LABELS + cell * armies.indexOf(enemy);
                double y = HEADINGS + 32.0 * armies.indexOf(army);
                var box = canvas.box(x + 1, y + 1, cell - 2, 30, score >= 0.5 ? Canvas.RED : Canvas.BLUE);
                box.attr("fill-opacity", Canvas.number(0.06 + 1.3 * Math.abs(score - 0.5)));
                Canvas.explain(box, army + " against " + enemy + ": " + Canvas.percent(score), i, "");
                canvas.text(x + cell / 2, y + 16, "middle", Canvas.percent(score));
            }
        }
        return canvas.toString();
    }
}
