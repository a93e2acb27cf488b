package acies.app.print.report;

import static j2html.TagCreator.details;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.li;
import static j2html.TagCreator.ol;
import static j2html.TagCreator.p;
import static j2html.TagCreator.summary;
import static j2html.TagCreator.td;
import static j2html.TagCreator.th;
import static j2html.TagCreator.tr;
import static j2html.TagCreator.ul;

import acies.app.print.map.Counter;
import acies.app.print.map.Description;
import acies.app.print.map.Formation;
import acies.app.print.map.TableMap;
import acies.app.print.paper.Paper;
import acies.app.print.paper.Parts;
import acies.app.print.paper.Phrases;
import acies.app.print.paper.Printout;
import acies.app.print.sheet.SheetNotes;
import acies.engine.dice.SeededDice;
import acies.engine.play.Verdict;
import acies.engine.state.Side;
import acies.record.journal.Happening;
import acies.record.journal.Heading;
import acies.record.journal.Journal;
import acies.record.journal.Narrator;
import acies.record.library.Library;
import acies.record.library.Rulebook;
import acies.record.library.Staging;
import acies.table.game.TableBattle;
import acies.table.geometry.Box;
import acies.table.geometry.Point;
import acies.table.scenario.Scenario;
import acies.table.troops.Stand;
import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The report of a battle, finished or not. It shows nothing that a watcher could not see. */
public final class BattleReport {
    private static final double TURN_MAP_WIDTH = 122;
    private static final double TURN_MAP_HEIGHT = 78;

    private final Journal journal;
    private final Rulebook rulebook;
    private final TableBattle<?> battle;
    private final Scenario scenario;
    private final SheetNotes notes;
    private final List<Formation> formations;
    private final List<Turn> turns;

    public BattleReport(Library library, Journal journal) {
        Staging staging = journal.heading().stage(library);
        this.journal = journal;
        this.rulebook = staging.rulebook();
        this.battle = staging.setup().open(new SeededDice(0));
        this.scenario = staging.scenario();
        this.notes = SheetNotes.of(rulebook.ruleset());
        this.formations = Side.BOTH.stream()
                .flatMap(side -> Formation.of(battle, side).stream())
                .toList();
        this.turns = Chronicle.turns(battle, journal);
    }

    /** With every event of each turn, folded away. */
    public String html(Paper paper) {
        return printout(paper, true).html();
    }

    public byte[] pdf(Paper paper) {
        return printout(paper, false).pdf();
    }

    private Printout printout(Paper paper, boolean log) {
        Heading heading = journal.heading();
        Scenario.Story story = scenario.story();
        Verdict verdict = journal.verdict();
        List<Happening> events = journal.events();
        List<Turn> fought = turns.subList(1, turns.size());
        Narrative narrative = new Narrative(scenario, notes, formations, events);
        Box view = battlefield();
        return new Printout(
                heading.title() + ": battle report",
                paper,
                div(
                        Parts.masthead(
                                "Battle report",
                                heading.title(),
                                Phrases.dotted(story.date(), rulebook.ruleset().title())),
                        p(verdict == null
                                        ? "The battle is not over. It stands at turn " + journal.turn() + "."
                                        : Narrator.verdict(verdict, heading) + " It took "
                                                + Phrases.count(journal.turn(), "turn") + ".")
                                .withClass("verdict"),
                        p(story.summary()),
                        new TableMap(scenario, formations, scenario.ground().table(), paper.usableWidth(), 112)
                                .grid()
                                .with(turns.get(0).after(), "The armies as deployed"),
                        p("The armies as deployed. " + TableMap.key(scenario)).withClass("note"),
                        h2("Orders of battle and losses"),
                        Parts.abreast(orderOfBattle(Side.A), orderOfBattle(Side.B)),
                        fought.isEmpty()
                                ? div()
                                : div(h2("How near each army came to defeat"), PerilChart.of(fought))
                                        .withClass("whole"),
                        div(h2("Luck"), new LuckSection(new Luck(rulebook, battle.pieces(), events), heading).content())
                                .withClass("whole"),
                        div().with(fought.stream().map(turn -> turn(turn, narrative, view, log))),
                        p(rulebook.ruleset().credit()).withClass("note")));
    }

    private DomContent orderOfBattle(Side side) {
        Heading.Player player = journal.heading().side(side);
        Map<Stand, Counter> last = turns.get(turns.size() - 1).after();
        List<DomContent> rows = new ArrayList<>();
        int began = 0;
        int lost = 0;
        for (Formation each : formations) {
            if (each.side() == side) {
                boolean awaited = each.pieces().stream().allMatch(battle.table()::awaits)
                        && turns.stream().allMatch(turn -> Turn.bases(turn.after(), each) == 0);
                int gone = awaited ? 0 : each.bases() - Turn.bases(last, each);
                began += each.isLeader() ? 0 : each.bases();
                lost += each.isLeader() ? 0 : gone;
                rows.add(Description.row(rulebook, each)
                        .with(
                                Parts.figureCell(each.isLeader() || gone == 0 ? "" : gone),
                                td(awaited ? "yet to arrive" : fate(each, last)).withClass("fate")));
            }
        }
        rows.add(tr(td(), td("All"), Parts.figureCell(began), Parts.figureCell(lost), td())
                .withClass("total"));
        return div(
                h3(player.name()).withClass(side.id()),
                p(Stream.concat(
                                        Stream.of(
                                                player.player().equals(Heading.HUMAN)
                                                        ? ""
                                                        : "Played by the " + player.player() + " bot."),
                                        battle.appearance().gauges(side).stream()
                                                .map(gauge -> gauge.label() + ": " + gauge.text() + "."))
                                .collect(Collectors.joining(" ")))
                        .withClass("note"),
                Parts.listing(
                        List.of(
                                th(),
                                th("Unit"),
                                Parts.figureHeading(Phrases.capital(notes.bases())),
                                Parts.figureHeading("Lost"),
                                th("Fate")),
                        rows));
    }

    private String fate(Formation formation, Map<Stand, Counter> last) {
        if (Turn.bases(last, formation) == 0) {
            return turns.stream()
                    .filter(turn -> turn.lost(formation) > 0)
                    .reduce((earlier, later) -> later)
                    .map(turn -> "lost, turn " + turn.number())
                    .orElse("lost");
        }
        return Turn.routs(last, formation) ? "routing" : "";
    }

    /** The part of the table that troops ever stood on, so that the small maps show them as large as can be. */
    private Box battlefield() {
        Box table = scenario.ground().table();
        List<Box> boxes = new ArrayList<>();
        for (Turn turn : turns) {
            turn.after().values().forEach(counter -> boxes.add(counter.box()));
            turn.before()
                    .forEach((piece, was) ->
                            boxes.add(Chronicle.moved(was, piece, turn.events()).box()));
        }
        Box used = boxes.isEmpty() ? table : Box.around(boxes, 0).grown(table.width() / 40);
        int width =
                (int) Math.min(table.width(), Math.max(used.width(), used.depth() * TURN_MAP_WIDTH / TURN_MAP_HEIGHT));
        int depth = Math.min(table.depth(), Math.max(used.depth(), width / 3));
        Box room = Box.at(Point.CENTRE, 0, table.width() - width, table.depth() - depth);
        return Box.at(room.nearestTo(used.centre()), 0, width, depth);
    }

    private DomContent turn(Turn turn, Narrative narrative, Box view, boolean log) {
        DomContent story = div(
                        h3("Turn " + turn.number()),
                        each(narrative.tell(turn), sentence -> p(sentence)),
                        ul().with(narrative.headlines(turn).stream().map(line -> li(line)))
                                .withClass("notes"))
                .withClass("story");
        ContainerTag<?> all = div().withClass("whole");
        if (turn.number() == turns.get(1).number()) {
            all.with(
                    h2("Turn by turn"),
                    p("Each map shows the end of a turn. Dotted outlines are where troops began it, arrows are moves,"
                                    + " broken arrows are routs, and"
                                    + " crosses are losses.")
                            .withClass("note"));
        }
        all.with(div(div(map(turn, view)).withClass("scene"), story).withClass("turn"));
        if (log) {
            all.with(details(
                    summary("Every event of turn " + turn.number()),
                    ol().with(turn.events().stream()
                            .filter(event -> !event.kind().equals(Happening.INTENT))
                            .map(event -> li(event.text())))));
        }
        return all;
    }

    private DomContent map(Turn turn, Box view) {
        TableMap map = new TableMap(scenario, formations, view, TURN_MAP_WIDTH, TURN_MAP_HEIGHT);
        turn.before().forEach((piece, was) -> {
            Counter now = turn.after().get(piece);
            if (!piece.isLeader() && (now == null || !now.box().equals(was.box()))) {
                map.ghost(piece.side(), was.box());
            }
            if (now == null) {
                Point end = turn.lastPlace(piece, was);
                map.arrow(piece.side(), was.box().centre(), end, true).cross(piece.side(), end);
            }
        });
        formations.stream()
                .filter(each -> !each.isLeader())
                .forEach(each -> turn.marches(each)
                        .forEach(march -> map.arrow(each.side(), march.from(), march.edge(), march.isRout())));
        return map.with(turn.after(), "The end of turn " + turn.number());
    }
}
