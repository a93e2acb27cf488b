package acies.record.file;

import acies.engine.data.BadInput;
import acies.engine.data.Place;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** The visible worksheets of an {@code .xlsx} file. A formula gives the value that was saved with it. */
final class Workbook {
    private static final int LARGEST_UNPACKED = 32 << 20;
    private static final int WIDEST = 200;

    private Workbook() {}

    static boolean isZip(byte[] bytes) {
        return bytes.length >= 4 && ReadableWorkbook.isOOXMLZipHeader(bytes);
    }

    static Map<String, Sheet> read(String source, byte[] bytes, Collection<String> columns) {
        Place place = new Place(source, 0);
        Map<String, List<Sheet.Row>> worksheets = new LinkedHashMap<>();
        try {
            checkSize(place, bytes);
            try (ReadableWorkbook book = new ReadableWorkbook(new ByteArrayInputStream(bytes))) {
                for (var sheet : book.getSheets().toList()) {
                    if (sheet.getVisibility() == SheetVisibility.VISIBLE) {
                        try (var rows = sheet.openStream()) {
                            worksheets.put(
                                    sheet.getName(),
                                    rows.map(row -> row(new Place(source, row.getRowNum()), row.stream()))
                                            .filter(row -> !row.filled().isEmpty())
                                            .toList());
                        }
                    }
                }
            }
        } catch (BadInput tooLarge) {
            throw tooLarge;
        } catch (IOException | RuntimeException unreadable) {
            throw new BadInput(
                    place,
                    "this is damaged, locked by a password, or not an .xlsx workbook; save it again as .xlsx or CSV");
        }
        Map<String, Sheet> sheets = new LinkedHashMap<>();
        worksheets.forEach((name, rows) -> {
            if (Sheet.hasHeader(rows, columns)) {
                sheets.put(name, Sheet.of(source, rows, columns));
            }
        });
        List<Sheet.Row> first = worksheets.values().stream().findFirst().orElse(List.of());
        return sheets.isEmpty() ? Map.of("", Sheet.of(source, first, columns)) : sheets;
    }

    private static Sheet.Row row(Place place, Stream<@Nullable Cell> cells) {
        List<String> texts = new ArrayList<>(cells.map(cell -> cell == null ? "" : Sheet.cell(cell.getText()))
                .toList());
        while (!texts.isEmpty() && texts.get(texts.size() - 1).isEmpty()) {
            texts.remove(texts.size() - 1);
        }
        if (texts.size() > WIDEST) {
            throw new BadInput(place, "a worksheet may have at most " + WIDEST + " columns");
        }
        return new Sheet.Row(place, List.copyOf(texts));
    }

    /** The sizes that a zip file declares need not be true, so its parts are measured. */
    private static void checkSize(Place place, byte[] bytes) throws IOException {
        try (ZipFile zip = ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes))
                .get()) {
            int left = LARGEST_UNPACKED;
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                try (InputStream part = zip.getInputStream(entry)) {
                    left -= part.readNBytes(left + 1).length;
                }
                if (left < 0) {
                    throw new BadInput(
                            place,
                            "the workbook unpacks to more than the limit of " + (LARGEST_UNPACKED >> 20) + " MB");
                }
            }
        }
    }
}
