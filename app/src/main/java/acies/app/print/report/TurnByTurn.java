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
import static j2html.TagCreator.ul;

import acies.app.print.map.Counter;
import acies.app.print.map.Formation;
import acies.app.print.map.TableMap;
import acies.record.journal.Happening;
import acies.table.geometry.Box;
import acies.table.geometry.Point;
import acies.table.scenario.Scenario;
import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;

/** A map and a story for each turn. The first of the turns is the deployment, which has neither. */
record TurnByTurn(Scenario scenario, List<Formation> formations, List<Turn> turns) {
    private static final double TURN_MAP_WIDTH = 122;
    private static final double TURN_MAP_HEIGHT = 78;

    DomContent content(Narrative narrative, boolean log) {
        Box view = battlefield();
        return div().with(turns.stream().skip(1).map(turn -> turn(turn, narrative, view, log)));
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
