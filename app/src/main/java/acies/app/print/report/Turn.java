package acies.app.print.report;

import acies.app.print.map.Counter;
import acies.app.print.map.Formation;
import acies.app.print.map.TableMap;
import acies.engine.state.Side;
import acies.record.journal.Happening;
import acies.table.geometry.Box;
import acies.table.geometry.Point;
import acies.table.troops.Stand;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * One turn of a recorded battle. Turn 0 is the deployment.
 *
 * @param before the pieces on the table as it began
 * @param peril how near each side was to losing as it ended, from 0 to 1
 */
record Turn(
        int number,
        Map<Stand, Counter> before,
        Map<Stand, Counter> after,
        List<Happening> events,
        Map<Side, Double> peril) {

    /** The bases that a formation had on the table, less those that it has now. Repaired bases make it negative. */
    int lost(Formation formation) {
        return bases(before, formation) - bases(after, formation);
    }

    static int bases(Map<Stand, Counter> counters, Formation formation) {
        return formation.pieces().stream()
                .map(counters::get)
                .filter(Objects::nonNull)
                .mapToInt(Counter::bases)
                .sum();
    }

    static boolean routs(Map<Stand, Counter> counters, Formation formation) {
        return formation.pieces().stream().map(counters::get).anyMatch(counter -> counter != null && counter.routing());
    }

    /** Where a piece that left the table in this turn last stood. */
    Point lastPlace(Stand piece, Counter start) {
        return Chronicle.moved(start, piece, events).box().centre();
    }

    /** Pieces that kept together. The facing is the one that they began with. */
    record March(Point from, Point to, int facing, List<Counter> arrived) {
        /** Negative if they went back. */
        int headway() {
            return (int) from.along(facing, to);
        }

        boolean isRout() {
            return arrived.get(0).routing();
        }

        /** Where its line meets the troops, so that an arrowhead there can be seen. */
        Point edge() {
            double reach = arrived.stream()
                    .mapToDouble(counter -> counter.box().nearestTo(from).distanceTo(from))
                    .reduce(from.distanceTo(to), Math::min);
            return from.step(from.bearingTo(to), reach, 0);
        }
    }

    /** The moves of those of its pieces that were on the table throughout, the largest body first. */
    List<March> marches(Formation formation) {
        List<List<Stand>> bodies = new ArrayList<>();
        for (Stand piece : formation.pieces()) {
            if (before.containsKey(piece) && after.containsKey(piece)) {
                bodies.stream()
                        .filter(body -> body.stream().anyMatch(other -> keptWith(piece, other)))
                        .findFirst()
                        .ifPresentOrElse(body -> body.add(piece), () -> bodies.add(new ArrayList<>(List.of(piece))));
            }
        }
        return bodies.stream()
                .sorted(Comparator.comparingInt(body -> -body.size()))
                .map(body -> new March(
                        middle(before, body),
                        middle(after, body),
                        at(before, body.get(0)).box().facing(),
                        body.stream().map(piece -> at(after, piece)).toList()))
                .toList();
    }

    private boolean keptWith(Stand one, Stand other) {
        return at(after, one).routing() == at(after, other).routing()
                && Stream.of(before, after).allMatch(counters -> {
                    Box box = at(counters, one).box();
                    return box.distanceTo(at(counters, other).box()) < box.depth();
                });
    }

    private static Counter at(Map<Stand, Counter> counters, Stand piece) {
        return Objects.requireNonNull(counters.get(piece));
    }

    private static Point middle(Map<Stand, Counter> counters, List<Stand> pieces) {
        return TableMap.middle(
                pieces.stream().map(piece -> at(counters, piece).box().centre()).toList());
    }
}
