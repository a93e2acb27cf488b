package acies.table.scenario;

import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.geometry.Point;
import acies.table.ground.Ground;
import acies.table.troops.Role;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws an army up in its zone: foot in the centre, horse on the wings, light foot in front, and more lines as needed. */
final class StandardArray {
    private static final int STEP = 20 * Box.MM;

    private final Ground ground;
    private final Box zone;
    private final int interval;
    private final List<Box> taken;

    /** What is taken grows as blocks are placed. */
    StandardArray(Ground ground, Box zone, int interval, List<Box> taken) {
        this.ground = ground;
        this.zone = zone;
        this.interval = interval;
        this.taken = taken;
    }

    /** A place for each block, or null for one that will not fit. */
    List<@Nullable Box> place(List<Block> blocks) {
        List<@Nullable Box> places = new ArrayList<>(Collections.nCopies(blocks.size(), null));
        int screen = blocks.stream()
                .filter(block -> block.role() == Role.LIGHT)
                .mapToInt(block -> block.at(Point.CENTRE, 0).depth() + STEP)
                .max()
                .orElse(0);
        for (Role role : List.of(Role.LINE, Role.MISSILE, Role.ARTILLERY, Role.HORSE, Role.LIGHT_HORSE, Role.LIGHT)) {
            for (int i = 0; i < blocks.size(); i++) {
                if (blocks.get(i).role() == role) {
                    Box place = find(blocks.get(i), role == Role.LIGHT ? 0 : screen);
                    if (place != null) {
                        taken.add(place);
                    }
                    places.set(i, place);
                }
            }
        }
        return places;
    }

    /** The free place nearest the centre, in the foremost line that has one. Foot leave the wings to the horse. */
    private @Nullable Box find(Block block, int back) {
        Box shape = block.at(Point.CENTRE, 0);
        for (double share : block.role().isMounted() ? new double[] {0.95, 1} : new double[] {0.75, 1}) {
            for (int from = share < 1 ? back : 0;
                    from + shape.depth() <= zone.depth();
                    from += shape.depth() + 2 * STEP) {
                Box place = inLine(block, shape, zone.halfDepth() - from, share * zone.halfWidth());
                if (place != null) {
                    return place;
                }
            }
        }
        return null;
    }

    private @Nullable Box inLine(Block block, Box shape, int ahead, double reach) {
        int apart = block.role().isLight() || block.role().isMounted()
                ? Math.max(interval, STEP)
                : Math.max(interval, block.gap());
        double middle = ahead - shape.halfDepth();
        List<Box> abreast = taken.stream()
                .filter(other -> Math.abs(zone.ahead(other.centre()) - middle)
                        < other.extent(zone.facing()) + shape.halfDepth() + Box.TOUCH)
                .toList();
        Box best = null;
        for (int side = 1; side >= -1; side -= 2) {
            double aside = 0;
            while (aside + shape.halfWidth() <= reach) {
                Box box = block.at(zone.point(ahead, side * aside), zone.facing());
                Box wide = new Box(box.x(), box.y(), box.facing(), box.halfWidth() + apart, box.halfDepth());
                Box neighbour =
                        abreast.stream().filter(wide::overlaps).findFirst().orElse(null);
                if (neighbour == null && ground.holds(box)) {
                    best = best == null || aside < Math.abs(zone.aside(best.centre())) - Box.TOUCH ? box : best;
                    break;
                }
                aside = neighbour == null
                        ? aside + STEP
                        : Math.max(
                                aside + Box.TOUCH,
                                side * zone.aside(neighbour.centre())
                                        + neighbour.extent(zone.facing() + Facing.QUARTER)
                                        + wide.halfWidth());
            }
        }
        return best;
    }
}
