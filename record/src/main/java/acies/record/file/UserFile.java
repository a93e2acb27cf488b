package acies.record.file;

import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.data.Words;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** A file as a user brings it, from a disk or from the page. Its name is used in messages. */
public final class UserFile {
    private static final Pattern SHEET = Pattern.compile("\\.(csv|tsv|txt)$", Pattern.CASE_INSENSITIVE);
    private static final Pattern WORKBOOK = Pattern.compile("\\.(xls[xmb]?|ods|numbers)$", Pattern.CASE_INSENSITIVE);

    private final String name;
    private final byte[] bytes;

    public UserFile(String name, byte[] bytes) {
        TextFile.checkSize(new Place(name, 0), bytes.length, TextFile.LARGEST);
        this.name = name;
        this.bytes = bytes;
    }

    public static UserFile read(Path file) {
        return new UserFile(file.toString(), TextFile.bytes(file, TextFile.LARGEST));
    }

    public static boolean namesSheet(String name) {
        return SHEET.matcher(name).find();
    }

    public static boolean namesWorkbook(String name) {
        return WORKBOOK.matcher(name).find();
    }

    public String name() {
        return name;
    }

    /** Whether it holds rows and columns. */
    public boolean isSheet() {
        return namesSheet(name) || isWorkbook();
    }

    private boolean isWorkbook() {
        return namesWorkbook(name) || Workbook.isZip(bytes);
    }

    /** Its tables that have some of these columns, by the names of their worksheets. CSV has one, with no name. */
    public Map<String, Sheet> sheets(Collection<String> columns) {
        return isWorkbook()
                ? Workbook.read(name, bytes, columns)
                : Map.of("", Sheet.parse(name, TextFile.decode(bytes), columns));
    }

    /** The worksheet may be left empty where only one has these columns. */
    public Sheet sheet(Collection<String> columns, String worksheet) {
        Map<String, Sheet> sheets = sheets(columns);
        List<Sheet> meant = sheets.entrySet().stream()
                .filter(each -> worksheet.isEmpty() || each.getKey().equalsIgnoreCase(worksheet))
                .map(Map.Entry::getValue)
                .toList();
        if (meant.size() == 1) {
            return meant.get(0);
        }
        throw new BadInput(
                new Place(name, 0),
                meant.isEmpty()
                        ? Words.unknown("worksheet", worksheet, sheets.keySet())
                        : "several worksheets hold armies, so choose one: " + String.join(", ", sheets.keySet()));
    }

    public Node tree() {
        // Text copied from a web page is often indented with no-break spaces.
        String text = TextFile.decode(bytes).replace('\u00a0', ' ');
        return JsonTree.isForeign(text) ? JsonTree.parse(name, text) : Yaml.parse(name, text);
    }
}
