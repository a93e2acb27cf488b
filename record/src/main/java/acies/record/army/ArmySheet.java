package acies.record.army;

import acies.engine.data.BadInput;
import acies.engine.data.Fault;
import acies.engine.data.Faults;
import acies.engine.data.Node;
import acies.engine.data.Words;
import acies.engine.form.Field;
import acies.engine.form.Form;
import acies.record.file.Sheet;
import acies.record.library.Army;
import acies.record.library.Rulebook;
import acies.table.game.Rules;
import acies.table.scenario.Roster;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads an army from a spreadsheet: one unit a row. Optional columns beside the units hold its name, traits and leaders. */
public final class ArmySheet {
    static final String ARMY = "army";
    static final String LEADER = "leader.";
    static final String TRAITS = "traits.";
    private static final Pattern NOTES = Pattern.compile("(note|comment|remark|description)s?|#.*");
    private static final Pattern TOTALS = Pattern.compile("(?i)(totals?|sum):?[ \\d.,]*");

    /** A row above the header with more cells than this is a stray unit, and no title. */
    private static final int WIDEST_TITLE = 2;

    private final Rulebook rulebook;
    private final Sheet sheet;
    private final List<String> header;
    private final List<String> ticked;
    private final Faults faults = new Faults();
    private final List<Node> units = new ArrayList<>();
    private final List<Node> leaders = new ArrayList<>();
    private final Map<String, Node> traits = new LinkedHashMap<>();
    private final Map<String, Node> whole = new LinkedHashMap<>();

    private ArmySheet(Rulebook rulebook, Sheet sheet) {
        this.rulebook = rulebook;
        this.sheet = sheet;
        this.header = sheet.header().ids();
        this.ticked = rulebook.rules().unitForm().fields().stream()
                .filter(field -> field.kind() == Field.Kind.FLAG && isTicked(header.indexOf(field.key())))
                .map(Field::key)
                .toList();
    }

    /** In a column that is ticked with an x, an empty cell means no, whatever the key's default. */
    private boolean isTicked(int column) {
        return column >= 0
                && sheet.rows().stream()
                        .map(Sheet.Row::cells)
                        .anyMatch(cells ->
                                column < cells.size() && cells.get(column).equalsIgnoreCase("x"));
    }

    /** Reports all its faults at once. The source names the text in messages. */
    public static Army read(Rulebook rulebook, String source, String text) {
        return read(rulebook, Sheet.parse(source, text, columns(rulebook.rules())));
    }

    public static Army read(Rulebook rulebook, Sheet sheet) {
        return new ArmySheet(rulebook, sheet).army();
    }

    /** Every column that a ruleset's sheet may have. */
    public static List<String> columns(Rules rules) {
        return Stream.of(
                        rules.unitForm().keys().stream(),
                        Stream.of(ARMY),
                        rules.traitsForm().keys().stream().map(key -> TRAITS + key),
                        rules.leaderForm().keys().stream().map(key -> LEADER + key))
                .flatMap(keys -> keys)
                .toList();
    }

    /** Every column that any of these rulesets knows. */
    public static List<String> columns(List<Rulebook> rulebooks) {
        return rulebooks.stream()
                .flatMap(each -> columns(each.rules()).stream())
                .distinct()
                .toList();
    }

    /** A sheet names no ruleset, so it is taken to be for the one that knows most of its columns, and then its values. */
    public static Rulebook likeliest(List<Rulebook> candidates, Sheet sheet) {
        List<String> header = sheet.header().ids();
        return Collections.min(
                candidates,
                Comparator.comparingLong((Rulebook each) -> -columns(each.rules()).stream()
                                .filter(header::contains)
                                .count())
                        .thenComparingInt(each -> faultsUnder(each, sheet)));
    }

    private static int faultsUnder(Rulebook rulebook, Sheet sheet) {
        try {
            read(rulebook, sheet);
            return 0;
        } catch (BadInput problem) {
            return problem.faults().size();
        }
    }

    private Army army() {
        List<String> columns = columns(rulebook.rules());
        checkHeader(columns);
        if (sheet.rows().size() > 2 * Roster.MOST_PIECES) {
            throw new BadInput(sheet.header().place(), "a side may have at most " + Roster.MOST_PIECES + " pieces");
        }
        List<String> missing = missing(rulebook.rules().unitForm());
        for (Sheet.Row row : sheet.rows()) {
            if (!isAside(row)) {
                faults.check(() -> take(row, columns));
            }
        }
        sheet.above().stream()
                .filter(row -> row.filled().size() > WIDEST_TITLE
                        && !row.filled().get(0).startsWith("#"))
                .forEach(row -> refuse(row, "this row stands above the header; move it below, or start it with #"));
        if (units.isEmpty()) {
            refuse(sheet.header(), "there are no units below the header");
            faults.raise();
        }
        Node army = Node.map(sheet.header().place(), whole)
                .with("ruleset", rulebook.id())
                .with("traits", traits)
                .with("leaders", leaders)
                .with("units", units);
        Army read = null;
        try {
            read = Army.read(rulebook, army);
        } catch (BadInput problem) {
            // A missing column has been reported once, and need not be for each row.
            List<Fault> fresh = problem.faults().stream()
                    .filter(fault -> !missing.contains(fault.key()))
                    .toList();
            faults.add(new BadInput(fresh));
        }
        faults.raise();
        return Objects.requireNonNull(read);
    }

    private void checkHeader(List<String> columns) {
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < header.size(); i++) {
            String column = header.get(i);
            if (column.isEmpty() || isNotes(column)) {
                continue;
            }
            if (!columns.contains(column)) {
                String unknown = Words.unknown("column", sheet.header().cells().get(i), columns);
                refuse(sheet.header(), unknown + " (put # before a heading to have its column passed over)");
            } else if (!seen.add(column)) {
                refuse(sheet.header(), "the column '" + column + "' is given twice");
            }
        }
    }

    private static boolean isNotes(String column) {
        return NOTES.matcher(column).matches();
    }

    /** A remark, a sum of the columns, or the header over again. */
    private boolean isAside(Sheet.Row row) {
        List<String> filled = row.filled();
        return (filled.size() == 1 && filled.get(0).startsWith("#"))
                || TOTALS.matcher(String.join(" ", filled)).matches()
                || row.ids().equals(header);
    }

    private List<String> missing(Form<?> form) {
        List<String> missing = form.fields().stream()
                .filter(field -> field.required() && field.group().isEmpty() && !header.contains(field.key()))
                .map(Field::key)
                .toList();
        missing.forEach(key -> refuse(sheet.header(), "the column '" + key + "' is missing"));
        return missing;
    }

    private void take(Sheet.Row row, List<String> columns) {
        Map<String, Node> unit = new LinkedHashMap<>();
        Map<String, Node> leader = new LinkedHashMap<>();
        for (int i = 0; i < row.cells().size(); i++) {
            Node cell = Node.text(row.place(), row.cells().get(i));
            String column = i < header.size() ? header.get(i) : "";
            if (cell.isBlank() || isNotes(column)) {
                continue;
            }
            if (column.isEmpty()) {
                refuse(row, Words.quote(cell.text()) + " stands in column " + (i + 1) + ", which has no heading");
            } else if (column.equals(ARMY)) {
                agree(whole, "name", column, cell);
            } else if (column.startsWith(TRAITS) && columns.contains(column)) {
                agree(traits, column.substring(TRAITS.length()), column, cell);
            } else if (column.startsWith(LEADER) && columns.contains(column)) {
                leader.putIfAbsent(column.substring(LEADER.length()), cell);
            } else if (columns.contains(column)) {
                unit.putIfAbsent(column, cell);
            }
        }
        if (!unit.isEmpty()) {
            ticked.forEach(key -> unit.putIfAbsent(key, Node.text(row.place(), "no")));
            units.add(Node.map(row.place(), unit));
        }
        if (!leader.isEmpty()) {
            leaders.add(Node.map(row.place(), leader));
        }
    }

    /** What holds for the whole army may be written once, or on every row. */
    private void agree(Map<String, Node> values, String key, String column, Node cell) {
        Node earlier = values.putIfAbsent(key, cell);
        if (earlier != null && !Words.id(earlier.text()).equals(Words.id(cell.text()))) {
            faults.add(new BadInput(
                    cell.place(),
                    column + ": holds for the whole army, but line "
                            + earlier.place().line() + " has " + Words.quote(earlier.text())));
        }
    }

    private void refuse(Sheet.Row row, String message) {
        faults.add(new BadInput(row.place(), message));
    }
}
