package acies.app.print.sheet;

import static j2html.TagCreator.b;
import static j2html.TagCreator.div;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.li;
import static j2html.TagCreator.p;
import static j2html.TagCreator.td;
import static j2html.TagCreator.text;
import static j2html.TagCreator.th;
import static j2html.TagCreator.ul;

import acies.app.print.map.Counter;
import acies.app.print.map.Description;
import acies.app.print.map.Formation;
import acies.app.print.map.TableMap;
import acies.app.print.paper.Paper;
import acies.app.print.paper.Parts;
import acies.app.print.paper.Phrases;
import acies.app.print.paper.Printout;
import acies.app.server.view.Scenery;
import acies.engine.state.Side;
import acies.table.game.Look;
import acies.table.game.TableBattle;
import acies.table.geometry.Box;
import acies.table.geometry.Point;
import acies.table.scenario.Force;
import acies.table.scenario.Scenario;
import acies.table.troops.Badge;
import acies.table.troops.Stand;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** A scenario for the players: its story, a map to set the table by, the armies' places and how to win. */
final class Briefing {
    private static final double SMALLEST_MAP = 85;
    private static final double LARGEST_MAP = 150;
    private static final double SLACK = 6;

    private final Subject subject;
    private final TableBattle<?> battle;
    private final Scenario scenario;
    private final SheetNotes notes;
    private final List<Formation> formations;

    Briefing(Subject subject) {
        this.subject = subject;
        this.battle = subject.battle();
        this.scenario = Objects.requireNonNull(subject.staging()).scenario();
        this.notes = SheetNotes.of(subject.rulebook().ruleset());
        this.formations = Side.BOTH.stream()
                .flatMap(side -> Formation.of(battle, side).stream())
                .toList();
    }

    DomContent sheet(Paper paper) {
        Scenario.Story story = scenario.story();
        Box table = scenario.ground().table();

        String conditions = scenario.victory().text(scenario.a(), scenario.b());
        String briefing = story.briefing().replace(conditions, "").strip();
        String told = briefing.isEmpty() ? story.summary() : briefing;
        List<DomContent> terms = new ArrayList<>(conditions.isEmpty() ? List.of() : List.of(b(conditions)));
        terms.add(new RuleCards(subject.rulebook()).victory());
        subject.houseChanges().forEach(change -> terms.add(text("Special rule. " + change + ".")));
        DomContent above = div(
                Parts.masthead("Briefing", story.title(), Phrases.dotted(story.date(), subject.provenance())),
                div().with(Stream.of(told.split("\\n\\s*\\n")).map(paragraph -> p(paragraph))));
        DomContent below = div(
                p("The table is " + Phrases.number(scenario.scale().in(table.width())) + " by "
                                + scenario.scale().say(table.depth())
                                + " (" + Math.round(table.width() / 10.0 / Box.MM) + " by "
                                + Math.round(table.depth() / 10.0 / Box.MM)
                                + " cm). A place is the middle of a unit's front, east and north of the south-west corner. "
                                + TableMap.key(scenario))
                        .withClass("note"),
                Parts.abreast(
                        list("Victory and special rules", terms.stream()),
                        list("Terrain", terrain().stream().map(line -> text(line)))),
                div(Parts.abreast(force(Side.A), force(Side.B))).withClass("whole"),
                p(story.source().isEmpty() ? "" : "Source: " + story.source()).withClass("note"));
        // The map shrinks to keep the briefing on one page, unless it would be too small to set a table by.
        double room = paper.usableHeight()
                - SLACK
                - Printout.heights(paper, List.of(div(above, below))).get(0);
        return div(above, map(paper, room < SMALLEST_MAP ? LARGEST_MAP : Math.min(room, LARGEST_MAP)), below);
    }

    private static DomContent list(String heading, Stream<DomContent> items) {
        List<DomContent> lines = items.toList();
        return lines.isEmpty()
                ? div()
                : div(
                                h3(heading),
                                ul().with(lines.stream().map(line -> li(line))).withClass("notes"))
                        .withClass("whole");
    }

    private DomContent map(Paper paper, double height) {
        TableMap map =
                new TableMap(scenario, formations, scenario.ground().table(), paper.usableWidth() - 1, height).grid();
        Map<Stand, Counter> counters = new LinkedHashMap<>();
        Side.BOTH.stream()
                .filter(side -> scenario.force(side).isUnplaced())
                .forEach(side -> map.zone(side, scenario.zone(side)));
        for (Stand piece : battle.pieces()) {
            if (!scenario.force(piece.side()).isUnplaced()) {
                Look look = battle.appearance().look(piece);
                boolean late = piece.badge().arrives() > 0;
                counters.put(
                        piece,
                        new Counter(piece.badge().start(), Math.max(1, look.files()), late ? 0 : look.bases(), false));
                if (late) {
                    map.ghost(piece.side(), piece.badge().start());
                }
            }
        }
        return map.with(counters, "The table and the deployment");
    }

    private List<String> terrain() {
        Map<String, List<String>> named = new LinkedHashMap<>();
        Scenery.diorama(battle).table().features().stream()
                .limit(scenario.ground().features().size())
                .forEach(feature -> named.computeIfAbsent(feature.text(), unused -> new ArrayList<>())
                        .add(feature.name()));
        return named.entrySet().stream()
                .map(kind -> {
                    String names = Phrases.all(kind.getValue().stream()
                            .filter(name -> !name.isEmpty())
                            .distinct()
                            .toList());
                    return kind.getKey() + (names.isEmpty() ? "" : ": " + names);
                })
                .toList();
    }

    private DomContent force(Side side) {
        Force force = scenario.force(side);
        String traits =
                Description.of(subject.rulebook(), subject.rulebook().rules().traitsForm(), force.traits());
        return div(
                h3(force.name()).withClass(side.id()),
                p(Phrases.dotted(traits, force.isUnplaced() ? "Deploys freely within its dashed zone" : ""))
                        .withClass("note"),
                Parts.listing(
                        List.of(
                                th(),
                                th("Unit"),
                                Parts.figureHeading(Phrases.capital(notes.bases())),
                                th("Place").withClass("fate")),
                        formations.stream()
                                .filter(each -> each.side() == side)
                                .map(each -> Description.row(subject.rulebook(), each)
                                        .with(td(place(each, force)).withClass("fate")))
                                .toList()));
    }

    private String place(Formation formation, Force force) {
        Badge badge = formation.first().badge();
        List<String> parts = new ArrayList<>();
        if (badge.host() >= 0) {
            Stand host = battle.pieces().get(badge.host());
            formations.stream()
                    .filter(each -> each.pieces().contains(host))
                    .forEach(each -> parts.add("with " + each.mark()));
        } else if (!force.isUnplaced()) {
            Point front = Box.around(
                            formation.pieces().stream()
                                    .map(piece -> piece.badge().start())
                                    .toList(),
                            badge.start().facing())
                    .front();
            Box table = scenario.ground().table();
            parts.add(Phrases.number(scenario.scale().in((double) front.x() + table.halfWidth())) + ", "
                    + Phrases.number(scenario.scale().in((double) front.y() + table.halfDepth())));
        }
        if (badge.arrives() > 0) {
            parts.add("turn " + badge.arrives());
        }
        return String.join("; ", parts);
    }
}
