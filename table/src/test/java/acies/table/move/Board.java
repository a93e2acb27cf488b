package acies.table.move;

import acies.engine.play.Leg;
import acies.engine.state.Side;
import acies.engine.state.State;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.geometry.Point;
import acies.table.ground.Feature;
import acies.table.ground.Ground;
import acies.table.ground.Outline;
import acies.table.ground.Shapes;
import acies.table.ground.Soil;
import acies.table.ground.TerrainKind;
import acies.table.troops.Badge;
import acies.table.troops.Figure;
import acies.table.troops.Plan;
import acies.table.troops.Role;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import java.util.ArrayList;
import java.util.List;

/** A table of 2,000 by 2,000 mm for tests, with all lengths in millimetres. */
final class Board {
    private final List<Stand> pieces = new ArrayList<>();
    private final List<Feature> features = new ArrayList<>();

    /** Wheels and turns are free, and it passes through nobody. */
    record Pace(int millimetres, boolean passesFriends) implements Gait {
        Pace(int millimetres) {
            this(millimetres, false);
        }

        @Override
        public int allowance() {
            return mm(millimetres);
        }

        @Override
        public int price(Leg manoeuvre, int frontage, int earlier) {
            return 0;
        }

        @Override
        public boolean passes(Stand mover, Stand other) {
            return passesFriends && !mover.isEnemyOf(other);
        }
    }

    static int mm(int millimetres) {
        return millimetres * Box.MM;
    }

    static Point at(int x, int y) {
        return new Point(mm(x), mm(y));
    }

    /** A base 60 wide and 30 deep. */
    Stand add(Side side, int x, int y, int degrees) {
        int index = pieces.size();
        Box box = Box.at(at(x, y), Facing.ofDegrees(degrees), mm(60), mm(30));
        pieces.add(new Stand(new Badge(
                index,
                "p" + index,
                side,
                "Base " + index,
                Role.LINE,
                Figure.SPEAR,
                Plan.ADVANCE,
                index,
                -1,
                -1,
                0,
                box)));
        return pieces.get(index);
    }

    /** Woods are rough and block sight, rivers are impassable, and hills are high and block sight. */
    void terrain(TerrainKind.Look look, int x, int y, int width, int depth) {
        terrain(look, Shapes.rectangle(Box.at(at(x, y), 0, mm(width), mm(depth))));
    }

    void terrain(TerrainKind.Look look, Outline outline) {
        boolean wood = look == TerrainKind.Look.WOOD;
        boolean hill = look == TerrainKind.Look.HILL;
        TerrainKind kind = new TerrainKind(
                "",
                "",
                look,
                wood,
                wood,
                wood || hill,
                look == TerrainKind.Look.RIVER,
                look == TerrainKind.Look.FORD,
                hill ? 1 : 0);
        features.add(new Feature(kind, "", outline));
    }

    Table<Stand> table() {
        Table<Stand> table = new Table<>(
                new State(Table.LAYOUT, pieces), new Ground(mm(2000), mm(2000), Soil.GRASS, features), pieces);
        pieces.forEach(piece -> table.place(piece, piece.badge().start()));
        return table;
    }
}
