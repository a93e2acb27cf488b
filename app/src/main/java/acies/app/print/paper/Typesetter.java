package acies.app.print.paper;

import com.openhtmltopdf.layout.SharedContext;
import com.openhtmltopdf.outputdevice.helper.BaseRendererBuilder.FontStyle;
import com.openhtmltopdf.pdfboxout.PdfBoxRenderer;
import com.openhtmltopdf.pdfboxout.PdfRendererBuilder;
import com.openhtmltopdf.svgsupport.BatikSVGDrawer;
import com.openhtmltopdf.util.XRLog;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.pdfbox.pdmodel.font.FontMappers;

/** Lays out XHTML with fonts of its own, so that a sheet is the same on every machine. */
final class Typesetter {
    private static final String FONTS = "/net/sf/jasperreports/fonts/dejavu/";
    private static final Pattern NOT_XML = Pattern.compile("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\p{Cs}\\uFFFE\\uFFFF]");
    private static final double MM_A_PIXEL = 25.4 / 96;

    static {
        XRLog.setLoggingEnabled(false);
        FontMappers.set(new NoSystemFonts(open("DejaVuSansCondensed")));
        // Maps are drawn through Java2D, which would otherwise look for a display.
        System.setProperty("java.awt.headless", "true");
    }

    private Typesetter() {}

    static byte[] pdf(String xhtml) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            builder(xhtml).useSVGDrawer(new BatikSVGDrawer()).toStream(out).run();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return out.toByteArray();
    }

    static List<Double> heights(String xhtml, List<String> ids) {
        try (PdfBoxRenderer renderer = builder(xhtml).buildPdfRenderer()) {
            renderer.layout();
            SharedContext laid = renderer.getSharedContext();
            return ids.stream()
                    .map(id -> laid.getBoxById(id).getHeight() * MM_A_PIXEL / laid.getDotsPerPixel())
                    .toList();
        }
    }

    private static PdfRendererBuilder builder(String xhtml) {
        PdfRendererBuilder builder = new PdfRendererBuilder();
        font(builder, "DejaVuSansCondensed", "DejaVu Sans Condensed", 400, FontStyle.NORMAL);
        font(builder, "DejaVuSansCondensed-Bold", "DejaVu Sans Condensed", 700, FontStyle.NORMAL);
        font(builder, "DejaVuSansCondensed-Oblique", "DejaVu Sans Condensed", 400, FontStyle.ITALIC);
        font(builder, "DejaVuSerifCondensed-Bold", "DejaVu Serif Condensed", 700, FontStyle.NORMAL);
        return builder.withProducer("Acies")
                .useReplacementText("□")
                .withHtmlContent(NOT_XML.matcher(xhtml).replaceAll(" "), null);
    }

    private static void font(PdfRendererBuilder builder, String file, String family, int weight, FontStyle style) {
        builder.useFont(() -> open(file), family, weight, style, true);
    }

    private static InputStream open(String font) {
        return Objects.requireNonNull(Typesetter.class.getResourceAsStream(FONTS + font + ".ttf"), font);
    }
}
