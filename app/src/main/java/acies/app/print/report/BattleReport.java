package acies.app.print.report;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.p;
import static j2html.TagCreator.td;
import static j2html.TagCreator.th;
import static j2html.TagCreator.tr;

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
import acies.table.scenario.Scenario;
import acies.table.troops.Stand;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The report of a battle, finished or not. It shows nothing that a watcher could not see. */
public final class BattleReport {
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
                        new TurnByTurn(scenario, formations, turns)
                                .content(new Narrative(scenario, notes, formations, events), log),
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
}
