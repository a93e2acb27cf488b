package acies.app.print.report;

import acies.app.print.map.Formation;
import acies.app.print.paper.Phrases;
import acies.app.print.sheet.SheetNotes;
import acies.engine.state.Side;
import acies.record.journal.Happening;
import acies.record.journal.Throw;
import acies.table.scenario.Scenario;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A turn in a few sentences, made from what changed in it. The past tense suits any name, singular or plural. */
final class Narrative {
    private static final int MOST_NAMED = 4;
    private static final int RARE = 2;

    private final Scenario scenario;
    private final SheetNotes notes;
    private final List<Formation> formations;
    private final Map<String, Formation> byPiece = new HashMap<>();
    private final Map<String, Long> frequency;

    Narrative(Scenario scenario, SheetNotes notes, List<Formation> formations, List<Happening> events) {
        this.scenario = scenario;
        this.notes = notes;
        this.formations = formations;
        formations.forEach(each -> each.pieces().forEach(piece -> byPiece.put(piece.id(), each)));
        this.frequency = events.stream().collect(Collectors.groupingBy(Happening::kind, Collectors.counting()));
    }

    List<String> tell(Turn turn) {
        List<String> sentences = new ArrayList<>();
        Side.BOTH.forEach(side -> movement(turn, side, sentences));
        fighting(turn, sentences);
        Side.BOTH.forEach(side -> fortunes(turn, side, sentences));
        return sentences.isEmpty() ? List.of("Both armies held their ground.") : sentences;
    }

    /** In the ruleset's own words: the fall of a leader, and what seldom happens to a leader or a whole army. */
    List<String> headlines(Turn turn) {
        Set<Happening> told = new HashSet<>();
        for (Formation leader : formations) {
            if (leader.isLeader() && turn.lost(leader) > 0) {
                turn.events().stream()
                        .filter(event ->
                                event.pieces().equals(List.of(leader.first().id())))
                        .reduce((earlier, later) -> later)
                        .ifPresent(told::add);
            }
        }
        return turn.events().stream()
                .filter(event -> told.contains(event) || isRare(event))
                .map(Happening::text)
                .distinct()
                .toList();
    }

    private boolean isRare(Happening event) {
        return event.roll() == null
                && !event.kind().equals(Happening.INTENT)
                && event.moves().isEmpty()
                && frequency.getOrDefault(event.kind(), 0L) <= RARE
                && cast(event).allMatch(Formation::isLeader);
    }

    private Stream<Formation> cast(Happening event) {
        return event.pieces().stream().map(byPiece::get).filter(Objects::nonNull);
    }

    private List<Formation> troops(Side side, Predicate<Formation> wanted) {
        return formations.stream()
                .filter(each -> each.side() == side && !each.isLeader() && wanted.test(each))
                .toList();
    }

    private void movement(Turn turn, Side side, List<String> sentences) {
        List<Formation> present = troops(side, each -> !turn.marches(each).isEmpty());
        List<Formation> steady =
                present.stream().filter(each -> !Turn.routs(turn.after(), each)).toList();
        List<Formation> forward =
                steady.stream().filter(each -> headway(turn, each) > 0).toList();
        List<Formation> back =
                steady.stream().filter(each -> headway(turn, each) < 0).toList();
        List<Formation> arrived = troops(side, each -> Turn.bases(turn.before(), each) == 0 && turn.lost(each) < 0);
        List<String> clauses = new ArrayList<>();
        if (!forward.isEmpty()) {
            int furthest =
                    forward.stream().mapToInt(each -> headway(turn, each)).max().orElse(0);
            clauses.add(
                    (forward.size() == present.size() && forward.size() > 1 ? "the whole army" : some(forward, present))
                            + " advanced " + (forward.size() > 1 ? "up to " : "")
                            + scenario.scale().say(furthest).replace(' ', '\u00a0'));
        }
        if (!back.isEmpty()) {
            clauses.add(some(back, present) + " gave ground");
        }
        if (!arrived.isEmpty()) {
            clauses.add(names(arrived) + " came on to the field");
        }
        if (!clauses.isEmpty()) {
            sentences.add(scenario.force(side).name() + ": " + String.join("; ", clauses) + ".");
        }
    }

    /** How far its main body went the way that it had faced, or 0 for a shuffle of less than half its depth. */
    private static int headway(Turn turn, Formation formation) {
        Turn.March march = turn.marches(formation).get(0);
        return Math.abs(march.headway()) < march.arrived().get(0).box().halfDepth() ? 0 : march.headway();
    }

    private static String some(List<Formation> part, List<Formation> whole) {
        return part.size() > MOST_NAMED ? part.size() + " of its " + whole.size() + " units" : names(part);
    }

    /** Rolls with troops of both sides in them, gathered by their kind. The side that began them is named first. */
    private void fighting(Turn turn, List<String> sentences) {
        Map<String, Set<Formation>> fights = new LinkedHashMap<>();
        for (Happening event : turn.events()) {
            Throw roll = event.roll();
            if (roll != null && cast(event).map(Formation::side).distinct().count() > 1) {
                fights.computeIfAbsent(roll.title(), unused -> new LinkedHashSet<>())
                        .addAll(cast(event).toList());
            }
        }
        fights.forEach((title, engaged) -> sentences.add(title + ": "
                + engaged.stream()
                        .map(Formation::side)
                        .distinct()
                        .map(side -> some(
                                formations.stream()
                                        .filter(each -> each.side() == side && engaged.contains(each))
                                        .toList(),
                                side))
                        .collect(Collectors.joining(" against "))
                + "."));
    }

    private String some(List<Formation> part, Side side) {
        return part.size() > MOST_NAMED
                ? part.size() + " units of " + scenario.force(side).name()
                : names(part);
    }

    private void fortunes(Turn turn, Side side, List<String> sentences) {
        Predicate<Formation> wasFleeing = each -> Turn.routs(turn.before(), each);
        Predicate<Formation> isFleeing = each -> Turn.routs(turn.after(), each);
        List<Formation> broke = troops(side, isFleeing.and(wasFleeing.negate()));
        List<Formation> rallied =
                troops(side, wasFleeing.and(isFleeing.negate()).and(each -> turn.lost(each) == 0));
        List<Formation> hurt = troops(side, each -> turn.lost(each) > 0);
        if (!broke.isEmpty()) {
            boolean all = broke.stream()
                    .flatMap(each -> each.pieces().stream())
                    .map(turn.after()::get)
                    .allMatch(counter -> counter == null || counter.routing());
            sentences.add((all ? "" : "Some of ") + names(broke) + " broke and ran.");
        }
        if (!rallied.isEmpty()) {
            sentences.add(names(rallied) + " rallied.");
        }
        if (!hurt.isEmpty()) {
            List<Formation> gone = hurt.stream()
                    .filter(each -> Turn.bases(turn.after(), each) == 0)
                    .toList();
            sentences.add(scenario.force(side).name() + " lost "
                    + notes.count(hurt.stream().mapToInt(turn::lost).sum())
                    + (gone.isEmpty() ? ", from " + names(hurt) : ", and that was the end of " + names(gone)) + ".");
        }
    }

    private static String names(List<Formation> some) {
        List<String> names =
                new ArrayList<>(some.stream().map(Formation::name).distinct().toList());
        if (names.size() > MOST_NAMED) {
            long others = some.stream()
                    .filter(each -> names.indexOf(each.name()) >= MOST_NAMED - 1)
                    .count();
            names.subList(MOST_NAMED - 1, names.size()).clear();
            names.add(others + " other units");
        }
        return Phrases.all(names);
    }
}
