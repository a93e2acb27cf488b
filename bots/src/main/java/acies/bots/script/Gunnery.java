package acies.bots.script;

import acies.engine.play.Order;
import acies.table.game.Habit;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.geometry.Point;
import acies.table.ground.Ground;
import acies.table.ground.TerrainKind;
import acies.table.move.Wish;
import acies.table.troops.Role;
import acies.table.troops.Stand;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How {@code drill} places troops that fight only by fire: where all of them can shoot, in cover, and few can answer. */
final class Gunnery {
    private static final List<Integer> BEARINGS = List.of(0, 40, -40, 90, -90, 180);
    private static final int TRIES = 3;
    private static final double CHOSEN = 2;
    private static final double PASSED_OVER = 0.7;

    /** An enemy unit, and what it is worth to have it under fire. */
    private record Target(Point centre, int range, double worth) {}

    private record Post(Point point, double worth) {}

    private final Phase phase;
    private final List<Target> targets = new ArrayList<>();
    /** The enemy that the whole army makes for, so that fire is concentrated. */
    private final Target focus;

    /** The enemy must have some troops on the table. One of them may be chosen as the focus. */
    Gunnery(Phase phase, @Nullable Stand chosen) {
        this.phase = phase;
        Map<Integer, List<Stand>> units = new LinkedHashMap<>();
        for (Stand enemy : phase.table.troops(phase.side.enemy())) {
            units.computeIfAbsent(enemy.badge().unit(), unit -> new ArrayList<>())
                    .add(enemy);
        }
        for (List<Stand> unit : units.values()) {
            Stand lead = unit.get(0);
            double worth = 1 + phase.habit(Habit.FOCUS) * Math.sqrt(phase.tactics.wear(lead));
            if (chosen != null) {
                worth = unit.contains(chosen) ? CHOSEN : PASSED_OVER;
            }
            targets.add(new Target(phase.table.bounds(unit).centre(), phase.tactics.range(lead), worth));
        }
        Point army = Box.around(phase.bodies().stream().map(body -> body.bounds).toList(), 0)
                .centre();
        double far = chosen == null ? phase.table.ground().table().halfDepth() : Double.POSITIVE_INFINITY;
        this.focus = Collections.max(
                targets, Comparator.comparingDouble(target -> target.worth() - army.distanceTo(target.centre()) / far));
    }

    /** Engines that must be aimed and hauled are left to skirmish. */
    static boolean suits(Body body) {
        return body.shoots() && body.reach == 0 && body.role() != Role.ARTILLERY;
    }

    @Nullable
    Order move(Body body) {
        Point here = body.centre();
        double staying = worth(body, here);
        List<Post> better = new ArrayList<>();
        int bearing = here.bearingTo(focus.centre());
        for (int degrees : BEARINGS) {
            for (int share = 1; share <= 2; share++) {
                Point point = here.step(bearing + degrees * Facing.DEGREE, (double) body.pace / share, 0);
                double worth = phase.table.ground().holds(body.bounds.movedTo(point, body.bounds.facing()))
                        ? worth(body, point)
                        : staying;
                if (worth > staying + 0.02) {
                    better.add(new Post(point, worth));
                }
            }
        }
        better.sort(Comparator.comparingDouble(post -> -post.worth()));
        for (Post post : better.subList(0, Math.min(TRIES, better.size()))) {
            Order order = phase.solve(body, Wish.to(post.point()));
            if (order != null && worth(body, phase.end(order)) > staying) {
                return order;
            }
        }
        return null;
    }

    private double worth(Body body, Point post) {
        Ground ground = phase.table.ground();
        double size = body.bounds.halfDepth() + body.bounds.halfWidth() / 2.0;
        double blind = body.range > ground.table().bound() ? phase.habit(Habit.BARRAGE) : 0;
        double fire = blind * focus.worth();
        double worth = ground.at(post, TerrainKind::cover) == null ? 0 : phase.habit(Habit.COVER);
        double exposure = phase.habit(Habit.EXPOSURE)
                * (1 - phase.hour())
                * (1 + phase.habit(Habit.WEARINESS) * Math.sqrt(phase.tactics.wear(body.lead)));
        for (Target target : targets) {
            double distance = post.distanceTo(target.centre());
            boolean answers = distance < target.range() + size
                    && target.range() < ground.table().bound();
            double ours = target.worth() * Math.min(1, (body.range + size - distance) / (2 * size));
            if ((ours > fire || answers) && !ground.hides(post, target.centre())) {
                fire = Math.max(fire, ours);
                worth -= answers ? exposure : 0;
            }
        }
        double beyond = post.distanceTo(focus.centre()) - body.range * phase.habit(Habit.CLOSING);
        return worth + fire - phase.habit(Habit.PROGRESS) * Math.max(0, beyond) / Math.max(1, body.pace);
    }
}
