package acies.app.print.sheet;

import static j2html.TagCreator.b;
import static j2html.TagCreator.div;
import static j2html.TagCreator.h4;
import static j2html.TagCreator.li;
import static j2html.TagCreator.ol;
import static j2html.TagCreator.p;
import static j2html.TagCreator.span;
import static j2html.TagCreator.text;

import acies.app.print.paper.Phrases;
import acies.engine.data.Origin;
import acies.engine.data.RuleData;
import acies.record.library.Rulebook;
import acies.record.manual.RuleShapes;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** A ruleset's data as blocks that are never split between columns. A value that no note gives gets a row of its own. */
final class RuleCards {
    private static final String TROOPS = "troops";
    /** For setting out and drawing a battle, and of no use in playing one. */
    private static final Set<String> UNUSED = Set.of("table", "regions", "figure", "look", "height");

    private final RuleData root;
    private final SheetNotes sheet;
    private final Map<String, String> notes;
    private final Set<String> cited;
    private final List<String> omitted;

    RuleCards(Rulebook rulebook) {
        this.root = RuleData.of(rulebook.data());
        this.sheet = SheetNotes.of(rulebook.ruleset());
        this.notes = sheet.map("notes");
        this.cited = sheet.cited();
        this.omitted = sheet.list("omit");
    }

    /** The troop types, which need the page's whole width. Widths are in ems. */
    DomContent troops(double ems) {
        return div().with(root.has(TROOPS) ? card(root.get(TROOPS), ems) : List.of())
                .withClass("troop-types");
    }

    /** The blocks of each section. Those that have notes come first, in the notes' order. */
    List<List<DomContent>> sections(List<String> houseChanges, double ems) {
        List<DomContent> blocks = new ArrayList<>();
        List<List<DomContent>> sections = new ArrayList<>(List.of(blocks));
        for (int i = 0; i < houseChanges.size(); i++) {
            blocks.add(div().condWith(i == 0, h4("House rules in force"))
                    .with(div(houseChanges.get(i)).withClass("change")));
        }
        List<String> sequence = sheet.list("sequence");
        if (!sequence.isEmpty()) {
            sections.add(List.of(
                    div(h4("Sequence of play"), ol().with(sequence.stream().map(step -> li(step))))));
        }
        Set<String> order = new LinkedHashSet<>();
        notes.keySet().forEach(path -> order.add(path.replaceFirst("\\..*", "")));
        order.addAll(root.entries().keySet());
        order.remove(TROOPS);
        order.stream().map(root::get).filter(this::isShown).forEach(section -> sections.add(card(section, ems)));
        return sections;
    }

    /** How the ruleset's battles are won, without the marks of origin. */
    DomContent victory() {
        String note = notes.getOrDefault(sheet.victory(), "The ruleset's own conditions of victory hold.");
        return span().with(SheetNotes.fill(
                note, path -> text(Values.words(cited(path).value()))));
    }

    private RuleData cited(String path) {
        return Objects.requireNonNull(Values.find(root, path), path);
    }

    private boolean isShown(RuleData entry) {
        String path = entry.rule().path();
        if (UNUSED.contains(entry.id())
                || cited.contains(path)
                || omitted.contains(path)
                || omitted.contains(path.replaceFirst("\\..*\\.", "."))) {
            return false;
        }
        boolean idle =
                path.contains(".modifiers.") && Values.words(entry.value()).equals("0");
        boolean empty = entry.value().isMap() && entry.entries().isEmpty();
        return notes.containsKey(path) || !(empty || (idle && entry.rule().origin() != Origin.HOUSE));
    }

    private List<DomContent> card(RuleData section, double ems) {
        Origin usual = section.rule().origin();
        List<DomContent> blocks = new ArrayList<>();
        List<DomContent> waiting = new ArrayList<>(List.of(h4(Values.letter(usual), text(title(section)))));
        fill(section, new RuleGrids(usual, this::isShown, sheet.list("each"), ems), waiting, blocks);
        return blocks;
    }

    private static String title(RuleData section) {
        return Phrases.capital(Values.words(section.id()));
    }

    /** Headings wait for something to stand under them, so that none is left at the foot of a column. */
    private void fill(RuleData section, RuleGrids grids, List<DomContent> waiting, List<DomContent> blocks) {
        String note = notes.get(section.rule().path());
        List<RuleData> entries =
                section.entries().values().stream().filter(this::isShown).toList();
        List<RuleData> values = entries.stream().filter(RuleShapes::isValue).toList();
        List<RuleData> parts =
                entries.stream().filter(entry -> !RuleShapes.isValue(entry)).toList();
        boolean alike = RuleShapes.areAlike(parts);
        // The tables that every roll needs come before the small print.
        boolean deferred = values.size() > 2 && note != null && parts.size() > 1;
        if (note != null) {
            waiting.add(p().with(SheetNotes.fill(note, path -> cite(path, grids.usual()))));
        } else if (section.has("text")) {
            waiting.add(p(Phrases.capital(section.rule().text()) + "."));
        }
        if (!values.isEmpty() && !deferred) {
            waiting.add(grids.values(section, values));
        }
        if (alike) {
            waiting.add(grids.alike(parts));
        }
        if (note != null || alike || !values.isEmpty()) {
            blocks.add(div().with(waiting));
            waiting.clear();
        }
        for (RuleData part : alike ? List.<RuleData>of() : parts) {
            int before = waiting.size();
            waiting.add(subtitle(section, Values.marked(Values.words(part.id()), part, grids.usual())));
            fill(part, grids.within(part), waiting, blocks);
            waiting.subList(Math.min(before, waiting.size()), waiting.size()).clear();
        }
        if (deferred) {
            blocks.add(div(subtitle(section, text("details")), grids.values(section, values)));
        }
    }

    /** A part may head a column, far from its section's heading, so it names that too. */
    private static DomContent subtitle(RuleData section, DomContent part) {
        return div(text(title(section) + ": "), part).withClass("part");
    }

    private DomContent cite(String path, Origin usual) {
        RuleData value = cited(path);
        return b(Values.marked(Values.words(value.value()), value, usual));
    }
}
