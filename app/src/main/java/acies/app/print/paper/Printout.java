package acies.app.print.paper;

import static j2html.TagCreator.body;
import static j2html.TagCreator.div;
import static j2html.TagCreator.head;
import static j2html.TagCreator.meta;
import static j2html.TagCreator.rawHtml;
import static j2html.TagCreator.style;
import static j2html.TagCreator.title;

import j2html.tags.DomContent;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** A document that needs no other file. */
public record Printout(String name, Paper paper, DomContent content) {
    private static final String PAGE_CSS = stylesheet("page.css");
    private static final String SCREEN_CSS = stylesheet("screen.css");

    public String html() {
        return "<!doctype html>\n"
                + page(
                        meta().withCharset("utf-8"),
                        meta().withName("viewport").withContent("width=device-width, initial-scale=1"),
                        style(rawHtml(paper.css() + PAGE_CSS + SCREEN_CSS)));
    }

    public byte[] pdf() {
        return Typesetter.pdf(page(style(rawHtml(paper.css() + PAGE_CSS))));
    }

    /** The height in millimetres that each block would have in a PDF. */
    public static List<Double> heights(Paper paper, List<DomContent> blocks) {
        List<String> ids = IntStream.range(0, blocks.size())
                .mapToObj(index -> "block" + index)
                .toList();
        DomContent all = div().with(IntStream.range(0, blocks.size())
                .mapToObj(index -> div(blocks.get(index)).withId(ids.get(index))));
        // One long page, since a break would add to the block that it fell in.
        String scroll = "@page { size: " + paper.usableWidth() + "mm 50000mm; margin: 0; }\n";
        return Typesetter.heights(new Printout("", paper, all).page(style(rawHtml(scroll + PAGE_CSS))), ids);
    }

    private String page(DomContent... settings) {
        return j2html.TagCreator.html(
                        head(settings).with(title(name)),
                        body(div(name + " · Acies").withId("foot"), content))
                .withLang("en")
                .render();
    }

    private static String stylesheet(String name) {
        try (InputStream in = Objects.requireNonNull(Printout.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
