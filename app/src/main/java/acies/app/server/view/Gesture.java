package acies.app.server.view;

import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.geometry.Point;
import acies.table.move.Manoeuvres;
import acies.table.move.Wish;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Shares out one drag of a selection among the bodies of troops in it. */
final class Gesture {
    record Part(List<Stand> pieces, Wish wish) {}

    private final Table<?> table;
    private final List<Stand> selected;
    private final List<List<Stand>> bodies = new ArrayList<>();

    Gesture(Manoeuvres decision, List<Stand> selected) {
        this.table = decision.table();
        this.selected = selected;
        Set<Stand> left = new HashSet<>(selected);
        // A leader goes with the troops that he rides with; moving him by himself would part them.
        left.removeIf(piece -> piece.isLeader() && table.host(piece) != null && selected.contains(table.host(piece)));
        for (List<? extends Stand> group : decision.groups()) {
            List<Stand> body = new ArrayList<>(group);
            body.removeIf(piece -> !left.remove(piece));
            if (!body.isEmpty()) {
                bodies.add(body);
            }
        }
        if (bodies.isEmpty()) {
            // The rules will say why these cannot act.
            bodies.add(selected);
        } else if (decision.zone() != null) {
            // Troops being deployed are lifted, not marched, and so keep their array exactly.
            List<Stand> all = bodies.stream().flatMap(List::stream).toList();
            bodies.clear();
            bodies.add(all);
        }
    }

    List<List<Stand>> bodies() {
        return bodies;
    }

    /** Each body's share, the foremost first so that it clears the way. The point is for the mean of the centres. */
    List<Part> parts(@Nullable Point point, @Nullable Integer facing, @Nullable Stand target) {
        if (point == null) {
            return bodies.stream()
                    .map(body -> new Part(body, new Wish(null, facing, target)))
                    .toList();
        }
        Point mean = Point.near(
                selected.stream()
                        .mapToDouble(piece -> table.centre(piece).x())
                        .average()
                        .orElseThrow(),
                selected.stream()
                        .mapToDouble(piece -> table.centre(piece).y())
                        .average()
                        .orElseThrow());
        int angle =
                facing == null ? 0 : Facing.between(table.facing(bodies.get(0).get(0)), facing);
        int bearing = mean.bearingTo(point);
        return bodies.stream()
                .sorted(Comparator.comparingDouble(
                        body -> -mean.along(bearing, table.bounds(body).centre())))
                .map(body -> {
                    Box box = table.bounds(body);
                    Point place = point.step(angle, (double) box.y() - mean.y(), (double) box.x() - mean.x());
                    Integer turned = facing == null ? null : Facing.normal(box.facing() + angle);
                    return new Part(
                            body,
                            new Wish(
                                    place,
                                    turned,
                                    target == null || bodies.size() == 1 ? target : opposite(place, target)));
                })
                .toList();
    }

    /** When a line is dragged on to the enemy, each body goes for the enemy where it is put down. */
    private Stand opposite(Point place, Stand target) {
        return table.troops(target.side()).stream()
                .map(Stand.class::cast)
                .min(Comparator.comparingDouble(
                        enemy -> table.box(enemy).nearestTo(place).distanceTo(place)))
                .orElse(target);
    }
}
