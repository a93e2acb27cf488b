package acies.app.print.report;

import static j2html.TagCreator.span;
import static j2html.TagCreator.table;
import static j2html.TagCreator.td;
import static j2html.TagCreator.th;
import static j2html.TagCreator.tr;

import acies.app.print.paper.Phrases;
import acies.engine.state.Side;
import j2html.tags.DomContent;
import java.util.List;

/** How near each army was to losing at the end of each turn. */
final class PerilChart {
    private static final int MOST_LABELS = 25;

    private PerilChart() {}

    /** Bars are table cells, which a page and a PDF both stretch to fit. */
    static DomContent of(List<Turn> turns) {
        int every = (turns.size() + MOST_LABELS - 1) / MOST_LABELS;
        return table(
                        tr(th("Beaten").withClass("axis")).with(turns.stream().map(PerilChart::bars)),
                        tr(th("Turn"))
                                .with(turns.stream()
                                        .map(turn ->
                                                th(turn.number() % every == 0 ? Integer.toString(turn.number()) : ""))))
                .withClass("chart");
    }

    private static DomContent bars(Turn turn) {
        return td().with(Side.BOTH.stream().map(side -> {
            long percent = Math.round(100 * Math.max(0, Math.min(1, turn.peril().getOrDefault(side, 0.0))));
            return span().withClasses("bar", side.id())
                    .withTitle(percent + "%")
                    .withStyle("height:" + Phrases.number(percent * 0.2) + "mm");
        }));
    }
}
