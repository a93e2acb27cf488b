package acies.app.print.paper;

import static j2html.TagCreator.div;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.p;
import static j2html.TagCreator.table;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.th;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.tr;

import j2html.tags.DomContent;
import java.util.List;

/** What every kind of sheet is made of. */
public final class Parts {
    private Parts() {}

    public static DomContent masthead(String kind, String name, String subtitle) {
        return div(div(kind).withClass("kind"), h1(name), p(subtitle)).withClass("masthead");
    }

    /** Two blocks of equal width, which a narrow screen stacks. */
    public static DomContent abreast(DomContent left, DomContent right) {
        return div(div(left).withClass("left"), div(right).withClass("right")).withClass("abreast");
    }

    /** A table whose headings repeat on every page. */
    public static DomContent listing(List<? extends DomContent> headings, List<? extends DomContent> rows) {
        return table(thead(tr().with(headings)), tbody().with(rows)).withClass("listing");
    }

    public static DomContent figureHeading(String heading) {
        return th(heading).withClass("n");
    }

    public static DomContent figureCell(Object value) {
        return td(value.toString()).withClass("n");
    }
}
