package acies.app.print.sheet;

import static j2html.TagCreator.div;
import static j2html.TagCreator.p;
import static j2html.TagCreator.span;
import static j2html.TagCreator.table;
import static j2html.TagCreator.td;
import static j2html.TagCreator.text;
import static j2html.TagCreator.tr;

import acies.app.print.map.Description;
import acies.app.print.map.Formation;
import acies.app.print.paper.Parts;
import acies.app.print.paper.Phrases;
import acies.engine.data.RuleData;
import acies.engine.data.Words;
import acies.engine.state.Side;
import acies.record.library.Rulebook;
import acies.table.game.Look;
import acies.table.game.TableBattle;
import acies.table.scenario.Force;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** An army's roster: what each unit is, and the boxes in which its state is kept. */
final class RosterSheet {
    private static final Pattern LAST_NUMBER = Pattern.compile("(\\d{1,3})$");

    private final Subject subject;
    private final SheetNotes notes;
    private final TableBattle<?> battle;

    RosterSheet(Subject subject) {
        this.subject = subject;
        this.notes = SheetNotes.of(subject.rulebook().ruleset());
        this.battle = subject.battle();
    }

    DomContent sheet(Side side) {
        Force force = battle.scenario().force(side);
        Rulebook rulebook = subject.rulebook();
        List<Formation> army = Formation.of(battle, side);
        List<Formation> troops = army.stream().filter(each -> !each.isLeader()).toList();
        String size = Phrases.count(troops.size(), "unit") + ", "
                + notes.count(troops.stream().mapToInt(Formation::bases).sum());
        List<String> changes = subject.houseChanges();
        return div(
                Parts.masthead(
                        "Roster",
                        force.name(),
                        Phrases.dotted(
                                subject.sides().size() > 1 ? subject.name() : "",
                                size,
                                Description.of(rulebook, rulebook.rules().traitsForm(), force.traits()),
                                subject.provenance())),
                div(track("Turn", numbers(battle.lastTurn())))
                        .with(notes.list("blanks").stream().map(blank -> blank(blank))),
                table().with(army.stream().map(this::row)).withClasses("listing", "roster"),
                p(changes.isEmpty() ? "" : "House rules: " + String.join("; ", changes) + ".")
                        .withClass("note"));
    }

    private DomContent row(Formation formation) {
        Look look = battle.appearance().look(formation.first());
        List<String> wanted = formation.isLeader() ? List.of() : notes.list("card");
        return tr(
                td(formation.chip()).withClass("mark"),
                td(
                                div(formation.name()).withClass("name"),
                                div(Phrases.dotted(
                                        formation.isLeader() ? "" : notes.count(formation.bases()),
                                        Description.of(subject.rulebook(), formation),
                                        commander(formation))),
                                div(look.details().stream()
                                                .filter(detail -> wanted.contains(detail.label()))
                                                .map(detail -> detail.label() + ": " + detail.value())
                                                .collect(Collectors.joining(" · ")))
                                        .withClass("quiet"))
                        .withClass("unit"),
                td().with(formation.isLeader() ? List.of(track("Lost", blanks(1))) : tracks(formation, look))
                        .with(look.details().stream()
                                .map(Look.Detail::label)
                                .filter(notes.list("diced")::contains)
                                .map(RosterSheet::blank)));
    }

    /** Only a scenario settles who commands whom. */
    private String commander(Formation formation) {
        int index = formation.first().badge().commander();
        boolean settled = notes.hasCommands()
                && subject.sides().size() > 1
                && battle.table().leaders(formation.side()).size() > 1;
        return formation.isLeader() || index < 0 || !settled
                ? ""
                : "under " + battle.pieces().get(index).name();
    }

    private static DomContent blank(String title) {
        return span(text(title), span().withClass("blank")).withClass("track");
    }

    /** Bases that are pieces of their own each get their boxes, unless they share one data sheet. */
    private List<DomContent> tracks(Formation formation, Look look) {
        Look.Sheet data = look.sheet();
        List<DomContent> tracks = new ArrayList<>();
        Map<String, Integer> boxes = boxes(look);
        if (data == null && formation.pieces().size() == formation.bases() && boxes.size() == 1) {
            boxes.forEach((title, count) -> {
                tracks.add(div(title + ", for each " + notes.base()).withClass("caption"));
                numbers(formation.bases()).forEach(number -> tracks.add(track(number, blanks(count))));
            });
            return tracks;
        }
        tracks.add(track(Phrases.capital(notes.bases()), numbers(formation.bases())));
        boxes.forEach((title, count) -> tracks.add(track(title, blanks(count))));
        if (data != null) {
            tracks.add(div(div(data.label()).withClass("caption"))
                    .with(data.boxes().stream().map(RosterSheet::box)));
        }
        return tracks;
    }

    /** A count is a number, a path in the rule data, or the number that ends a line of the piece's card. */
    private Map<String, Integer> boxes(Look look) {
        Map<String, Integer> boxes = new LinkedHashMap<>();
        notes.map("boxes").forEach((title, count) -> {
            RuleData rule = Values.find(RuleData.of(subject.rulebook().data()), count);
            String text = look.details().stream()
                    .filter(detail -> detail.label().equals(count))
                    .map(Look.Detail::value)
                    .findFirst()
                    .orElse(rule == null ? count : rule.value().text());
            LAST_NUMBER
                    .matcher(text)
                    .results()
                    .forEach(number ->
                            boxes.put(Phrases.capital(Words.plain(title)), Integer.parseInt(number.group(1))));
        });
        return boxes;
    }

    private static List<String> numbers(int count) {
        return IntStream.rangeClosed(1, count).mapToObj(Integer::toString).toList();
    }

    private static List<String> blanks(int count) {
        return Collections.nCopies(count, "\u00a0");
    }

    private static DomContent track(String title, List<String> boxes) {
        return span(span(title).withClass("title"))
                .with(boxes.stream().map(RosterSheet::box))
                .withClass("track");
    }

    private static DomContent box(String label) {
        return span(label).withClass("box");
    }
}
