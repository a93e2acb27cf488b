package acies.app.lab;

import static j2html.TagCreator.body;
import static j2html.TagCreator.document;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.head;
import static j2html.TagCreator.html;
import static j2html.TagCreator.li;
import static j2html.TagCreator.meta;
import static j2html.TagCreator.p;
import static j2html.TagCreator.pre;
import static j2html.TagCreator.rawHtml;
import static j2html.TagCreator.section;
import static j2html.TagCreator.style;
import static j2html.TagCreator.table;
import static j2html.TagCreator.td;
import static j2html.TagCreator.th;
import static j2html.TagCreator.title;
import static j2html.TagCreator.tr;
import static j2html.TagCreator.ul;

import acies.app.lab.chart.Plots;
import acies.app.lab.wire.StudyView;
import acies.lab.study.Findings;
import acies.lab.study.Study;
import acies.lab.study.Trial;
import j2html.tags.DomContent;
import java.util.List;

/** A study as one HTML file that needs nothing else. */
public final class StudyReport {
    private static final String STYLE = """
            :root { color-scheme: light dark; font: 16px/1.45 system-ui, sans-serif;
              background: light-dark(#fcf8ee, #1a1714); color: light-dark(#2a2118, #eee5d3); }
            body { max-width: 52em; margin: 2.5em auto; padding: 0 1em; }
            h1 { font-family: Georgia, serif; line-height: 1.2; }
            h2 { margin: 2em 0 .5em; font-size: 1.05em; }
            .finding { font-size: 1.3em; font-weight: 600; }
            section { break-inside: avoid; overflow-x: auto; }
            table { width: 100%; border-collapse: collapse; font-size: .85em; font-variant-numeric: tabular-nums; }
            th, td { padding: .3em .5em; border-bottom: 1px solid #8884; text-align: right; }
            td + td { white-space: nowrap; }
            tr > :first-child { text-align: left; }
            pre { padding: 1em; background: #8881; white-space: pre-wrap; }
            """;

    private StudyReport() {}

    public static String of(Findings findings) {
        Study study = findings.study();
        StudyView view = Views.of(findings);
        List<List<String>> figures = Digest.table(view);
        List<String> sentences = view.sentences();
        return document(html(
                        head(
                                meta().withCharset("utf-8"),
                                meta().withName("viewport").withContent("width=device-width, initial-scale=1"),
                                title(view.title()),
                                style(rawHtml(STYLE))),
                        body(
                                h1(view.title()),
                                p(sentences.get(0)).withClass("finding"),
                                each(sentences.subList(1, sentences.size()), sentence -> p(sentence)),
                                list(
                                        "What changed",
                                        view.changes().stream()
                                                .map(Digest::change)
                                                .toList()),
                                each(
                                        Plots.of(view, study.key()),
                                        plot -> section(h2(plot.title()), rawHtml(plot.svg()))),
                                section(
                                        h2("The figures"),
                                        table(
                                                tr(each(figures.get(0), cell -> th(cell))),
                                                each(
                                                        figures.subList(1, figures.size()),
                                                        row -> tr(each(row, cell -> td(cell)))))),
                                list(
                                        "Battles that failed",
                                        findings.failures().stream()
                                                .map(Trial::complaint)
                                                .toList()),
                                h2("Method"),
                                p(Digest.method(view)),
                                p(
                                        "Save the text below as study.yaml. 'acies sweep study.yaml' fights it all again, and "
                                                + "with '--replay N --save battle.json' it saves one battle to watch."),
                                pre(study.text())))
                .withLang("en"));
    }

    private static DomContent list(String heading, List<String> items) {
        return items.isEmpty() ? rawHtml("") : section(h2(heading), ul(each(items, item -> li(item))));
    }
}
