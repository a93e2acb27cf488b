package acies.app.print.sheet;

import static j2html.TagCreator.div;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.text;

import acies.app.print.map.Description;
import acies.app.print.map.Formation;
import acies.app.print.paper.Paper;
import acies.app.print.paper.Parts;
import acies.app.print.paper.Phrases;
import acies.engine.state.Side;
import acies.table.game.TableBattle;
import acies.table.geometry.Box;
import acies.table.troops.Stand;
import acies.table.umpire.Labels;
import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A label for every base, as wide as the base, in rows that a few straight cuts part. */
final class BaseLabels {
    private static final int NARROWEST = 20;
    private static final int WIDEST = 120;
    /** The width of an average letter in millimetres, for each point of type. */
    private static final double LETTER = 0.2;

    private static final double NAME_POINTS = 8;
    private static final double SMALLEST_POINTS = 4.5;

    private final Subject subject;
    private final TableBattle<?> battle;
    /** What the umpire adds to the name of each piece that shares one. */
    private final Map<Stand, String> numbers = new HashMap<>();

    BaseLabels(Subject subject) {
        this.subject = subject;
        this.battle = subject.battle();
        Labels.numbered(battle.pieces(), (piece, name) -> {
            numbers.put(piece, name.substring(piece.name().length()));
            return piece;
        });
    }

    DomContent sheet(Paper paper) {
        ContainerTag<?> sheet = div(Parts.masthead(
                "Base labels", subject.name(), "Print at actual size, so that each label is as wide as its base."));
        for (Side side : subject.sides()) {
            sheet.condWith(
                    subject.sides().size() > 1,
                    h3(battle.scenario().force(side).name()).withClass(side.id()));
            Map<Integer, List<DomContent>> byWidth = new LinkedHashMap<>();
            for (Formation formation : Formation.of(battle, side)) {
                int files =
                        Math.max(1, battle.appearance().look(formation.first()).files());
                long real =
                        Math.round((double) formation.first().badge().start().width() / files / Box.MM);
                int width = (int) Math.max(NARROWEST, Math.min(WIDEST, real));
                for (int base = 1; base <= formation.bases(); base++) {
                    byWidth.computeIfAbsent(width, unused -> new ArrayList<>()).add(label(formation, base, width));
                }
            }
            byWidth.forEach((width, labels) -> {
                int abreast = (int) (paper.usableWidth() / width);
                for (int first = 0; first < labels.size(); first += abreast) {
                    sheet.with(div().with(labels.subList(first, Math.min(labels.size(), first + abreast)))
                            .withClass("strip"));
                }
            });
        }
        return sheet;
    }

    private DomContent label(Formation formation, int base, int width) {
        String number = numbers.getOrDefault(
                formation.pieces().get(Math.min(base, formation.pieces().size()) - 1), "");
        double room = width - 1.5;
        int marks = formation.mark().length() + 2 + number.length();
        String name = cut(formation.name(), (int) (room / (LETTER * SMALLEST_POINTS)) - marks);
        double points = Math.max(SMALLEST_POINTS, Math.min(NAME_POINTS, room / (LETTER * (name.length() + marks))));
        String words = cut(Description.of(subject.rulebook(), formation), (int) (2 * room));
        return div(
                        div(formation.chip(), text(" " + name + number))
                                .withClass("name")
                                .withStyle("font-size:" + Phrases.number(points) + "pt"),
                        div(words)
                                .withStyle("font-size:"
                                        + Phrases.number(Math.max(
                                                5, Math.min(6.5, room / (LETTER * (words.length() + 1)))))
                                        + "pt"))
                .withClass("label")
                .withStyle("width:" + width + "mm");
    }

    private static String cut(String text, int letters) {
        return text.length() <= letters ? text : text.substring(0, Math.max(1, letters - 1)) + "…";
    }
}
