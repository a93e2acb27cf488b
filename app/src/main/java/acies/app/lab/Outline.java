package acies.app.lab;

import acies.app.lab.wire.Draft;
import acies.engine.data.BadInput;
import acies.engine.data.Fault;
import acies.engine.data.HouseRules;
import acies.engine.data.Node;
import acies.engine.data.RuleData;
import acies.engine.data.Words;
import acies.engine.form.Field;
import acies.engine.form.Form;
import acies.engine.procedure.Contest;
import acies.lab.house.Amendment;
import acies.lab.house.HeatMap;
import acies.lab.study.Change;
import acies.record.library.Rulebook;
import acies.record.validate.Examples;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lays out house rules for the editor. The layout follows from the shape of the data alone. */
public final class Outline {
    private final Map<String, Form<?>> conditions = new HashMap<>();

    private Outline(Rulebook rulebook) {
        rulebook.ruleset().read(RuleData.of(rulebook.data(), (path, form) -> conditions.put(path, (Form<?>) form)));
    }

    static Draft of(Amendment rules) {
        Rulebook after = rules.after();
        return new Draft(
                rules.text(),
                after.id(),
                rules.file().get("title", "").text(),
                differences(rules.changes()),
                rules.file().get("examples", List.of()).items().size(),
                doubts(rules),
                new Outline(after)
                        .section(
                                List.of(),
                                RuleData.of(after.data()),
                                RuleData.of(rules.before().data())),
                after.rules().procedures().stream()
                        .map(procedure -> new Draft.Test(
                                procedure.id(),
                                procedure.title(),
                                procedure instanceof Contest,
                                HeatMap.axes(after, procedure).stream()
                                        .map(Field::key)
                                        .toList(),
                                blanks(procedure.form())))
                        .toList());
    }

    public static List<Draft.Difference> differences(List<Change> changes) {
        return changes.stream()
                .map(change -> new Draft.Difference(change.path(), change.text(), change.before(), change.after()))
                .toList();
    }

    private static List<String> doubts(Amendment rules) {
        try {
            Examples.check(rules.after(), rules.file());
            return List.of();
        } catch (BadInput wrong) {
            return wrong.faults().stream().map(Fault::toString).toList();
        }
    }

    private static List<Draft.Blank> blanks(Form<?> form) {
        return form.fields().stream()
                .map(field -> new Draft.Blank(
                        field.key(),
                        field.about(),
                        Words.id(field.kind()),
                        field.options(),
                        field.min(),
                        field.max(),
                        field.otherwise(),
                        field.group()))
                .toList();
    }

    private Draft.Section section(List<String> path, RuleData now, @Nullable RuleData published) {
        Form<?> form = conditions.get(now.rule().path());
        boolean table = HouseRules.isTable(now.node());
        String adds = "";
        if (form != null) {
            adds = now.id().equals("bans") ? "ban" : "modifier";
        } else if (table || HouseRules.isOpen(now.node())) {
            adds = table ? "rows" : "entry";
        }
        List<RuleData> entries = List.copyOf(now.entries().values());
        return new Draft.Section(
                path,
                now.has("text") ? now.rule().text() : "",
                Words.id(now.rule().origin()),
                adds,
                published == null
                        || (table
                                && !published
                                        .entries()
                                        .keySet()
                                        .equals(now.entries().keySet())),
                cells(now.node().get("columns", List.of())),
                form == null ? List.of() : blanks(form),
                entries.stream()
                        .filter(entry -> !entry.isSection())
                        .map(entry -> value(below(path, entry), entry, match(published, entry)))
                        .toList(),
                entries.stream()
                        .filter(RuleData::isSection)
                        .map(entry -> section(below(path, entry), entry, match(published, entry)))
                        .toList());
    }

    private static @Nullable RuleData match(@Nullable RuleData section, RuleData entry) {
        return section == null ? null : section.entries().get(entry.id());
    }

    private static List<String> below(List<String> path, RuleData entry) {
        return Stream.concat(path.stream(), Stream.of(entry.id())).toList();
    }

    private static Draft.Value value(List<String> path, RuleData rule, @Nullable RuleData published) {
        return new Draft.Value(
                path,
                rule.has("text") ? rule.rule().text() : "",
                Words.id(rule.rule().origin()),
                kind((published == null ? rule : published).value()),
                cells(rule.value()),
                published == null ? null : cells(published.value()),
                rule.has("options") ? cells(rule.node().get("options")) : List.of(),
                Change.conditions(rule).strip());
    }

    private static String kind(Node value) {
        if (value.isMap() || value.isList()) {
            return value.isMap() ? "ban" : "list";
        }
        if (Set.of("true", "false").contains(value.text())) {
            return "flag";
        }
        return value.isNumber() ? "number" : "text";
    }

    private static List<String> cells(Node value) {
        if (value.isMap()) {
            return List.of();
        }
        return (value.isList() ? value.items() : List.of(value))
                .stream().map(cell -> cell.plain().toString()).toList();
    }
}
