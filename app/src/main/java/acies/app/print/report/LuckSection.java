package acies.app.print.report;

import static j2html.TagCreator.b;
import static j2html.TagCreator.div;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.li;
import static j2html.TagCreator.p;
import static j2html.TagCreator.td;
import static j2html.TagCreator.text;
import static j2html.TagCreator.th;
import static j2html.TagCreator.tr;
import static j2html.TagCreator.ul;

import acies.app.print.paper.Parts;
import acies.app.print.paper.Phrases;
import acies.engine.state.Side;
import acies.record.journal.Heading;
import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How the dice treated each side. */
record LuckSection(Luck luck, Heading heading) {
    private static final int FLUKES = 3;
    private static final double UNLIKELY = 0.15;

    DomContent content() {
        if (luck.rolls().isEmpty() && luck.unweighed() == 0) {
            return p("No roll has mattered yet.");
        }
        return div(
                Parts.abreast(side(Side.A), side(Side.B)),
                p("Each roll is set against the odds of its own situation, and counts for every side that had troops"
                                + " in it. Luck is how many times in 100 the same rolls would have gone worse: 50 is"
                                + " even. It is estimated by making them all again 2,000 times."
                                + (luck.unweighed() == 0
                                        ? ""
                                        : " Left out, because the rules now read them differently: "
                                                + Phrases.count(luck.unweighed(), "roll") + "."))
                        .withClass("note"));
    }

    private DomContent side(Side side) {
        int percentile = luck.fortune(side).percentile();
        Map<String, List<Luck.Weighed>> kinds = luck.rolls().stream()
                .filter(roll -> roll.sides().contains(side))
                .collect(Collectors.groupingBy(Luck.Weighed::title, LinkedHashMap::new, Collectors.toList()));
        List<DomContent> rows = new ArrayList<>();
        kinds.forEach((title, rolls) -> rows.add(row(title, Luck.Fortune.of(rolls.stream(), side))));
        rows.add(row("All", luck.fortune(side)).withClass("total"));
        return div(
                h3(heading.side(side).name() + ": " + word(percentile)).withClass(side.id()),
                Parts.listing(
                        Stream.concat(
                                        Stream.of(th("Roll")),
                                        Stream.of("Made", "Above par", "Below par", "Luck")
                                                .map(Parts::figureHeading))
                                .toList(),
                        rows),
                ul().with(flukes(side)).withClass("notes"));
    }

    private static ContainerTag<?> row(String title, Luck.Fortune fortune) {
        return tr(td(title))
                .with(Stream.of(fortune.rolls(), fortune.better(), fortune.worse(), fortune.percentile())
                        .map(Parts::figureCell));
    }

    private Stream<DomContent> flukes(Side side) {
        return luck.rolls().stream()
                .filter(roll -> roll.sides().contains(side) && roll.gain(side) > 0 && roll.chance() < UNLIKELY)
                .sorted(Comparator.comparingDouble(Luck.Weighed::chance))
                .limit(FLUKES)
                .sorted(Comparator.comparingInt(roll -> roll.event().turn()))
                .map(roll -> li(
                        b("Turn " + roll.event().turn() + ", " + chance(roll.chance()) + ". "),
                        text(roll.event().text())));
    }

    private static String chance(double chance) {
        return chance < 0.01 ? "under 1 in 100" : "1 in " + Math.round(1 / chance);
    }

    private static String word(int percentile) {
        int beyond = Math.abs(percentile - 50);
        String luck = percentile > 50 ? "lucky" : "unlucky";
        if (beyond >= 45) {
            return "very " + luck;
        }
        if (beyond >= 30) {
            return luck;
        }
        return beyond >= 15 ? "a little " + luck : "even luck";
    }
}
