package acies.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;

/**
 * A PDF as a reader finds it.
 *
 * @param text with all spacing as single spaces
 * @param width of the first page, in millimetres
 * @param overhang how far any letter runs into the right margin, in millimetres
 */
record Pdf(int pages, String text, long width, double overhang) {
    private static final double MM = 25.4 / 72;

    static Pdf read(Path file) throws IOException {
        try (PDDocument document = Loader.loadPDF(file.toFile())) {
            double width = document.getPage(0).getMediaBox().getWidth() * MM;
            double[] right = {0};
            String text = new PDFTextStripper() {
                @Override
                protected void processTextPosition(TextPosition letter) {
                    right[0] = Math.max(right[0], letter.getEndX() * MM);
                    super.processTextPosition(letter);
                }
            }.getText(document);
            return new Pdf(
                    document.getNumberOfPages(),
                    text.replaceAll("[\\s\\h]+", " "),
                    Math.round(width),
                    right[0] - (width - 10));
        }
    }
}
