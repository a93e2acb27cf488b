package acies.app.print.sheet;

import static j2html.TagCreator.div;
import static j2html.TagCreator.p;
import static j2html.TagCreator.table;
import static j2html.TagCreator.td;
import static j2html.TagCreator.tr;

import acies.app.print.paper.Paper;
import acies.app.print.paper.Parts;
import acies.app.print.paper.Phrases;
import acies.app.print.paper.Printout;
import acies.engine.data.BadInput;
import acies.record.library.Rulebook;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A ruleset on one or two pages of columns, in the largest type that fits. */
final class QuickReference {
    private static final int COLUMNS = 3;
    private static final double GUTTER = 4;
    private static final double SLACK = 3;
    /** A section shorter than this is kept in one column. */
    private static final double UNSPLIT = 75;

    private static final double MM_A_POINT = 25.4 / 72;

    private record Fit(int pages, double points) {}

    /** From the best. One side of a sheet is worth a little smaller type. */
    private static final List<Fit> FITS = Stream.concat(
                    Stream.of(9.0, 8.0, 7.5).map(points -> new Fit(1, points)),
                    Stream.of(9.0, 8.5, 8.0, 7.5, 7.0, 6.75, 6.5, 6.25, 6.0, 5.75, 5.5)
                            .map(points -> new Fit(2, points)))
            .toList();

    /** The sheet in one size of type, with the heights of its parts in millimetres. */
    private record Measure(DomContent heading, double top, double foot, List<Card> cards) {}

    /** A block needs more room than its height where more of its section must follow in the same column. */
    private record Card(DomContent content, double height, double need) {}

    private final Paper paper;
    private final RuleCards cards;
    private final List<String> changes;
    private final DomContent masthead;
    private final DomContent foot;
    private final Map<Double, Measure> measured = new HashMap<>();

    QuickReference(Subject subject, Paper paper) {
        Rulebook rulebook = subject.rulebook();
        this.paper = paper;
        this.cards = new RuleCards(rulebook);
        this.changes = subject.houseChanges();
        this.masthead = Parts.masthead(
                "Quick reference",
                rulebook.ruleset().title(),
                Phrases.dotted(
                        "Distances in " + rulebook.tabletop().scale().unit().replaceFirst("^in$", "inches"),
                        changes.isEmpty() ? "" : "with " + Phrases.count(changes.size(), "house rule")));
        this.foot = p("Origins: (P) printed in the source, (I) inferred, (O) ours, (H) a house rule. A value has its"
                        + " heading's origin unless marked. The wording is our summary. "
                        + rulebook.ruleset().credit())
                .withClass("note");
    }

    List<DomContent> pages() {
        for (Fit fit : FITS) {
            if (isHopeless(fit)) {
                continue;
            }
            Measure measure = measured.computeIfAbsent(fit.points, this::measure);
            List<List<DomContent>> columns = pack(measure, fit.pages, 0);
            if (columns != null) {
                return pages(fit, measure.heading, balanced(measure, fit.pages, columns));
            }
        }
        throw new BadInput("these house rules make the quick reference too long for two pages;"
                + " 'acies rules' gives the tables at any length");
    }

    /** Saves a layout: text shrinks no faster than the square of its size. */
    private boolean isHopeless(Fit fit) {
        return measured.entrySet().stream().anyMatch(known -> {
            double ratio = fit.points / known.getKey();
            Measure measure = known.getValue();
            double all = measure.cards.stream().mapToDouble(Card::height).sum() + COLUMNS * measure.top;
            return all * ratio * Math.min(1, ratio) > fit.pages * COLUMNS * paper.usableHeight();
        });
    }

    private Measure measure(double points) {
        double em = points * MM_A_POINT;
        DomContent top = div(masthead, cards.troops(paper.usableWidth() / em));
        List<List<DomContent>> sections = cards.sections(changes, columnWidth() / em);
        List<DomContent> all = new ArrayList<>(List.of(top, foot));
        sections.forEach(section -> section.forEach(block -> all.add(column(List.of(block)))));
        List<Double> heights = Printout.heights(
                paper, all.stream().map(each -> sized(points, each)).toList());
        List<Card> laid = new ArrayList<>();
        for (List<DomContent> section : sections) {
            List<Double> own = heights.subList(2 + laid.size(), 2 + laid.size() + section.size());
            double whole = own.stream().mapToDouble(height -> height).sum();
            double opening = whole < UNSPLIT || own.size() < 2 ? whole : own.get(0) + own.get(1);
            for (int i = 0; i < section.size(); i++) {
                laid.add(new Card(section.get(i), own.get(i), i == 0 ? opening : own.get(i)));
            }
        }
        return new Measure(top, heights.get(0), heights.get(1), laid);
    }

    /** The shortest columns that still hold it all, so that the last is not left bare. */
    private List<List<DomContent>> balanced(Measure measure, int pages, List<List<DomContent>> full) {
        return IntStream.range(0, (int) paper.usableHeight())
                .mapToObj(step -> pack(measure, pages, paper.usableHeight() - step))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(full);
    }

    /** Null if the blocks do not fit when the last page's columns stop so far short. */
    private @Nullable List<List<DomContent>> pack(Measure measure, int pages, double spare) {
        List<List<DomContent>> columns = new ArrayList<>();
        List<Card> blocks = measure.cards;
        int next = 0;
        for (int column = 0; column < pages * COLUMNS; column++) {
            boolean last = column >= (pages - 1) * COLUMNS;
            double room = paper.usableHeight()
                    - SLACK
                    - (column < COLUMNS ? measure.top : 0)
                    - (last ? measure.foot + spare : 0);
            int first = next;
            while (next < blocks.size() && blocks.get(next).need <= room) {
                room -= blocks.get(next++).height;
            }
            columns.add(blocks.subList(first, next).stream().map(Card::content).toList());
        }
        return next == blocks.size() ? columns : null;
    }

    private List<DomContent> pages(Fit fit, DomContent top, List<List<DomContent>> columns) {
        return IntStream.range(0, fit.pages)
                .mapToObj(page -> sized(
                        fit.points,
                        div().condWith(page == 0, top)
                                .with(table(tr().with(columns.subList(page * COLUMNS, (page + 1) * COLUMNS).stream()
                                                .map(column -> td(column(column)))))
                                        .withClass("columns"))
                                .condWith(page == fit.pages - 1, foot)))
                .toList();
    }

    private DomContent column(List<DomContent> content) {

        return div().with(content).withClass("column").withStyle("width:" + columnWidth() + "mm");
    }

    private double columnWidth() {
        return Math.floor((paper.usableWidth() - (COLUMNS - 1) * GUTTER) / COLUMNS * 10) / 10;
    }

    private static DomContent sized(double points, DomContent content) {
        return div(content).withClass("reference").withStyle("font-size:" + points + "pt");
    }
}
