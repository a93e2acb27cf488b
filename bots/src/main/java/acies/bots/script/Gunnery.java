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

    private record Target(Point centre, int range, boolean isFocus) {}

    private Gunnery() {}

    /** Engines that must be aimed and hauled are left to skirmish. */
    static boolean suits(Body body) {
        return body.shoots() && body.reach == 0 && body.role() != Role.ARTILLERY;
    }

    static @Nullable Order move(Phase phase, Body body) {
        List<Target> targets = targets(phase);
        Point focus = targets.stream()
                .filter(Target::isFocus)
                .findFirst()
                .orElseThrow()
                .centre();
        Point here = body.centre();
        List<Point> posts = new ArrayList<>();
        int bearing = here.bearingTo(focus);
        for (int degrees : BEARINGS) {
            posts.add(here.step(bearing + degrees * Facing.DEGREE, body.pace, 0));
            posts.add(here.step(bearing + degrees * Facing.DEGREE, body.pace / 2.0, 0));
        }
        double staying = worth(phase, body, here, targets);
        record Post(Point point, double worth) {}
        List<Post> better = posts.stream()
                .filter(post -> phase.table.ground().holds(body.bounds.movedTo(post, body.bounds.facing())))
                .map(post -> new Post(post, worth(phase, body, post, targets)))
                .filter(post -> post.worth() > staying + 0.02)
                .sorted(Comparator.comparingDouble(post -> -post.worth()))
                .limit(3)
                .toList();
        for (Post post : better) {
            Order order = phase.solve(body, Wish.to(post.point()));
            if (order != null && worth(phase, body, phase.end(order), targets) > staying) {
                return order;
            }
        }
        return null;
    }

    /** One for each enemy unit. The focus is the one nearest the whole army, so that fire is concentrated. */
    private static List<Target> targets(Phase phase) {
        Map<Integer, List<Stand>> units = new LinkedHashMap<>();
        for (Stand enemy : phase.table.troops(phase.side.enemy())) {
            units.computeIfAbsent(enemy.badge().unit(), unit -> new ArrayList<>())
                    .add(enemy);
        }
        Point army = Box.around(phase.bodies().stream().map(body -> body.bounds).toList(), 0)
                .centre();
        List<Stand> focus = Collections.min(
                units.values(), Comparator.comparingDouble(unit -> army.distanceTo(phase.table.centre(unit.get(0)))));
        return units.values().stream()
                .map(unit -> new Target(
                        phase.table.centre(unit.get(0)), phase.tactics.range(unit.get(0)), unit.equals(focus)))
                .toList();
    }

    private static double worth(Phase phase, Body body, Point post, List<Target> targets) {
        Ground ground = phase.table.ground();
        double size = body.bounds.halfDepth() + body.bounds.halfWidth() / 2.0;
        double fire = body.range > ground.table().bound() ? phase.habit(Habit.BARRAGE) : 0;
        double worth = ground.at(post, TerrainKind::cover) == null ? 0 : phase.habit(Habit.COVER);
        for (Target target : targets) {
            double distance = post.distanceTo(target.centre());
            boolean answers = distance < target.range() + size
                    && target.range() < ground.table().bound();
            if ((distance < body.range + size || answers) && !ground.hides(post, target.centre())) {
                double share = Math.max(0, Math.min(1, (body.range + size - distance) / (2 * size)));
                fire = Math.max(fire, share * (target.isFocus() ? 1.3 : 1));
                worth -= answers ? phase.habit(Habit.EXPOSURE) * (1 - phase.hour()) : 0;
            }
            worth -= target.isFocus()
                    ? phase.habit(Habit.PROGRESS)
                            * Math.max(0, distance - body.range * phase.habit(Habit.CLOSING))
                            / Math.max(1, body.pace)
                    : 0;
        }
        return worth + fire;
    }
}
