package acies.app.print.paper;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;

/** Pictures of a PDF's first pages, as data URLs, and how many pages it has. */
public record Thumbnails(int pages, List<String> images) {
    private static final int MOST = 8;
    private static final int DOTS_AN_INCH = 80;

    public static Thumbnails of(byte[] pdf) throws IOException {
        try (PDDocument document = Loader.loadPDF(pdf)) {
            PDFRenderer renderer = new PDFRenderer(document);
            List<String> images = new ArrayList<>();
            for (int page = 0; page < Math.min(MOST, document.getNumberOfPages()); page++) {
                ByteArrayOutputStream png = new ByteArrayOutputStream();
                ImageIO.write(renderer.renderImageWithDPI(page, DOTS_AN_INCH), "png", png);
                images.add("data:image/png;base64," + Base64.getEncoder().encodeToString(png.toByteArray()));
            }
            return new Thumbnails(document.getNumberOfPages(), images);
        }
    }
}
