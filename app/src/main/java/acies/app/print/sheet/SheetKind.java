package acies.app.print.sheet;

import static j2html.TagCreator.div;

import acies.app.print.paper.Paper;
import acies.app.print.paper.Printout;
import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.data.Words;
import j2html.tags.DomContent;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The sheets, in the order that they are printed. */
public enum SheetKind {
    BRIEFING(2, "a scenario"),
    ROSTER(1, "an army or a scenario"),
    LABELS(1, "an army or a scenario"),
    REFERENCE(0, "a ruleset");

    private final int armies;
    private final String need;

    SheetKind(int armies, String need) {
        this.armies = armies;
        this.need = need;
    }

    /** With no names, every sheet that the subject has. */
    public static List<SheetKind> chosen(List<String> names, Subject subject) {
        Set<SheetKind> kinds = EnumSet.noneOf(SheetKind.class);
        for (String name : names) {
            SheetKind kind =
                    Node.of(Place.NOWHERE, Map.of("sheets", name)).get("sheets").choice(SheetKind.class);
            if (!kind.suits(subject)) {
                throw new BadInput("the sheet '" + Words.id(kind) + "' needs " + kind.need);
            }
            kinds.add(kind);
        }
        return Stream.of(values())
                .filter(kind -> names.isEmpty() ? kind.suits(subject) : kinds.contains(kind))
                .toList();
    }

    private boolean suits(Subject subject) {
        return subject.sides().size() >= armies;
    }

    /** Each sheet starts a page. */
    public static byte[] pdf(Subject subject, List<SheetKind> kinds, Paper paper) {
        return new Printout(
                        subject.name(),
                        paper,
                        div().with(kinds.stream()
                                .flatMap(kind -> kind.sheets(subject, paper).stream())
                                .map(sheet -> div(sheet).withClass("sheet"))))
                .pdf();
    }

    private List<DomContent> sheets(Subject subject, Paper paper) {
        return switch (this) {
            case BRIEFING -> List.of(new Briefing(subject).sheet(paper));
            case ROSTER ->
                subject.sides().stream().map(new RosterSheet(subject)::sheet).toList();
            case LABELS -> List.of(new BaseLabels(subject).sheet(paper));
            case REFERENCE -> new QuickReference(subject, paper).pages();
        };
    }
}
