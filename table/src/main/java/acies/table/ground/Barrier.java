package acies.table.ground;

import acies.table.geometry.Box;
import acies.table.geometry.Point;
import java.util.ArrayList;
import java.util.List;

/** Ground that cannot be entered. Its banks are boxes with no width, so that moves meet them as they meet troops. */
record Barrier(Outline outline, List<Box> banks) {
    static Barrier of(Outline outline) {
        List<Point> points = outline.points();
        List<Box> banks = new ArrayList<>();
        for (int i = 0; i < points.size(); i++) {
            Point from = points.get(i);
            Point to = points.get((i + 1) % points.size());
            Point middle = Point.near(((double) from.x() + to.x()) / 2, ((double) from.y() + to.y()) / 2);
            banks.add(Box.at(middle, from.bearingTo(to), 0, (int) from.distanceTo(to)));
        }
        return new Barrier(outline, List.copyOf(banks));
    }

    boolean bars(Box box) {
        return outline.isNear(box.centre(), box.centre(), box.bound())
                && (outline.contains(box.centre()) || banks.stream().anyMatch(box::overlaps));
    }
}
