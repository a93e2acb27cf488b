package acies.app.server.view;

import acies.app.wire.Point;
import acies.table.game.TableBattle;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import java.util.List;

/** Between the table's micrometres from its centre, northward, and the page's millimetres from a corner, downward. */
public record Projection(Box table) {
    public static Projection of(TableBattle<?> battle) {
        return new Projection(battle.scenario().ground().table());
    }

    public static double mm(double micrometres) {
        return micrometres / Box.MM;
    }

    public static double degrees(int facing) {
        return (double) Facing.normal(facing) / Facing.DEGREE;
    }

    public Point point(int east, int north) {
        return new Point(mm((double) east + table.halfWidth()), mm((double) table.halfDepth() - north));
    }

    public List<Point> outline(List<acies.table.geometry.Point> corners) {
        return corners.stream().map(corner -> point(corner.x(), corner.y())).toList();
    }

    /** A pointer far off the table counts as just off it. */
    public acies.table.geometry.Point onTable(Point point) {
        return acies.table.geometry.Point.near(
                within(point.x() * Box.MM - table.halfWidth(), table.width()),
                within(table.halfDepth() - point.y() * Box.MM, table.depth()));
    }

    private static double within(double value, int limit) {
        return Math.max(-limit, Math.min(limit, value));
    }
}
