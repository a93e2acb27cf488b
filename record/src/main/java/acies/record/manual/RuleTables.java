package acies.record.manual;

import acies.engine.data.Node;
import acies.engine.data.Origin;
import acies.engine.data.RuleData;
import acies.engine.data.Words;
import acies.record.library.Rulebook;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Any ruleset's data as Markdown tables. The layout follows from the shape of the data alone. */
public final class RuleTables {
    private static final String LEGEND = """
            Each value has an origin: *printed* in the source, *inferred* from damaged text or public notes, *ours* where
            the source is silent, or *house* where a house rule has changed it. In a wide table, a value whose origin is
            not its row's has its own in brackets. House rules use the keys shown here.
            """;

    private final StringBuilder page = new StringBuilder();

    private RuleTables() {}

    public static String markdown(Rulebook rulebook) {
        RuleTables tables = new RuleTables();
        tables.page.append(
                "# `" + rulebook.id() + "` tables: " + rulebook.ruleset().title() + "\n");
        tables.paragraph(rulebook.ruleset().credit());
        tables.paragraph("`acies rules " + rulebook.id()
                + "` writes this page from the data that the program plays by. " + "Distances are in "
                + MarkdownTable.code(rulebook.tabletop().scale().unit()) + ".");
        tables.paragraph(LEGEND.strip());
        tables.contents(RuleData.of(rulebook.data()), 1);
        return tables.page.toString();
    }

    private void paragraph(String text) {
        page.append('\n').append(text).append('\n');
    }

    private void section(RuleData section, int level) {
        paragraph("#".repeat(level) + " " + MarkdownTable.escape(capital(Words.plain(section.id()))));
        String text = text(section);
        paragraph(
                MarkdownTable.code(section.rule().path()) + (text.isEmpty() ? "" : ": " + MarkdownTable.escape(text)));
        contents(section, level);
    }

    private void contents(RuleData section, int level) {
        Collection<RuleData> entries = section.entries().values();
        List<RuleData> values = entries.stream().filter(RuleShapes::isValue).toList();
        List<RuleData> parts =
                entries.stream().filter(entry -> !RuleShapes.isValue(entry)).toList();
        if (!values.isEmpty()) {
            paragraph(valueTable(values, RuleShapes.headings(section, values)));
        }
        if (RuleShapes.areAlike(parts)) {
            wideTable(parts);
        } else {
            parts.forEach(part -> section(part, level + 1));
        }
    }

    private static String valueTable(List<RuleData> values, List<String> headings) {
        MarkdownTable table = new MarkdownTable();
        for (RuleData entry : values) {
            table.row(entry.id());
            for (int i = 0; i < headings.size(); i++) {
                table.cell(capital(headings.get(i)), shown(entry.value().items().get(i)));
            }
            table.cell("Value", headings.isEmpty() ? value(entry) : "");
            table.cell("Options", entry.has("options") ? shown(entry.node().get("options")) : "");
            table.cell("Meaning", text(entry));
            table.cell("When", condition(entry, "when"));
            table.cell("Unless", condition(entry, "unless"));
            table.cell("Origin", Words.id(entry.rule().origin()));
        }
        return table.toString();
    }

    private void wideTable(List<RuleData> rows) {
        MarkdownTable table = new MarkdownTable();
        Map<String, List<String>> notes = new LinkedHashMap<>();
        for (RuleData row : rows) {
            table.row(row.id());
            table.cell("Name", text(row));
            for (RuleData cell : row.entries().values()) {
                Origin origin = cell.rule().origin();
                table.cell(
                        cell.id(), value(cell) + (origin == row.rule().origin() ? "" : " (" + Words.id(origin) + ")"));
                if (!text(cell).isEmpty()) {
                    String note = "- " + MarkdownTable.code(cell.id()) + ": " + MarkdownTable.escape(text(cell));
                    notes.computeIfAbsent(note, unused -> new ArrayList<>()).add(MarkdownTable.code(row.id()));
                }
            }
            table.cell("Origin", Words.id(row.rule().origin()));
        }
        paragraph(table.toString());
        if (!notes.isEmpty()) {
            page.append('\n');
            notes.forEach((note, owners) -> page.append(note)
                    .append(owners.size() == rows.size() ? "" : " (" + String.join(", ", owners) + ")")
                    .append('\n'));
        }
    }

    private static String value(RuleData entry) {
        if (!entry.value().isMap()) {
            return shown(entry.value());
        }
        return entry.has("text") || entry.has("when") ? "" : "none";
    }

    private static String text(RuleData entry) {
        return entry.has("text") ? entry.rule().text() : "";
    }

    private static String condition(RuleData entry, String key) {
        List<String> tests = new ArrayList<>();
        Map<String, Node> written = entry.has(key) ? entry.node().get(key).entries() : Map.of();
        written.forEach((field, wanted) -> tests.add(field + ": " + shown(wanted)));
        return String.join("; ", tests);
    }

    private static String shown(Node value) {
        if (value.isList()) {
            return value.items().stream().map(RuleTables::shown).collect(Collectors.joining(", "));
        }
        return switch (value.isMap() ? "" : Words.id(value.text())) {
            case "true" -> "yes";
            case "false" -> "no";
            default -> value.plain().toString();
        };
    }

    private static String capital(String text) {
        return text.isEmpty() ? "" : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }
}
