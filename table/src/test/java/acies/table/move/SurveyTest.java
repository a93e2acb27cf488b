package acies.table.move;

import static acies.table.move.Board.at;
import static acies.table.move.Board.mm;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import acies.engine.state.Side;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.geometry.Point;
import acies.table.ground.Ground;
import acies.table.ground.Outline;
import acies.table.ground.TerrainKind;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Polygon;

/** The quick ways of finding neighbours and of tracing sight agree with the plain ones. */
class SurveyTest {
    private static final GeometryFactory JTS = new GeometryFactory();

    private final Random random = new Random(1);
    private final Board board = new Board();

    private Point anywhere(int half) {
        return at(random.nextInt(2 * half) - half, random.nextInt(2 * half) - half);
    }

    @Test
    void neighboursAreThoseThatALookAtEveryPieceFinds() {
        List<Stand> pieces = IntStream.range(0, 150)
                .mapToObj(i -> board.add(Side.BOTH.get(i % 2), 0, 0, 0))
                .toList();
        Table<Stand> table = board.table();
        for (int round = 0; round < 20; round++) {
            for (Stand piece : pieces) {
                table.place(
                        piece,
                        table.box(piece).movedTo(anywhere(round % 2 == 0 ? 1100 : 300), random.nextInt(Facing.FULL)));
                if (random.nextInt(10) == 0) {
                    table.remove(piece);
                }
            }
            for (Stand piece : pieces) {
                Box box = table.box(piece);
                int distance = mm(1 + random.nextInt(200));
                assertThat(table.within(piece, distance, Side.B))
                        .isEqualTo(table.troops(
                                Side.B,
                                other -> !other.equals(piece)
                                        && box.distanceTo(table.box(other)) <= distance + Box.TOUCH));
                assertThat(table.within(piece, 0, Side.A))
                        .isEqualTo(table.troops(
                                Side.A, other -> !other.equals(piece) && box.gap(table.box(other)) <= Box.TOUCH));
            }
        }
    }

    @Test
    void sightAndSlopesAgreeWithTheOracle() {
        for (int shape = 0; shape < 30; shape++) {
            List<Point> points = IntStream.range(0, 12)
                    .mapToObj(i -> Point.CENTRE.step(30 * i * Facing.DEGREE, mm(40 + random.nextInt(200)), 0))
                    .toList();
            Outline outline = new Outline(points);
            Polygon polygon = JTS.createPolygon(IntStream.rangeClosed(0, 12)
                    .mapToObj(i -> coordinate(points.get(i % 12)))
                    .toArray(Coordinate[]::new));
            Board wooded = new Board();
            wooded.terrain(TerrainKind.Look.WOOD, outline);
            Ground ground = wooded.table().ground();
            for (int line = 0; line < 100; line++) {
                Point from = anywhere(400);
                Point to = anywhere(400);
                boolean inside = polygon.covers(JTS.createPoint(coordinate(from)));
                assertThat(outline.contains(from)).isEqualTo(inside);
                assertThat(outline.distanceToEdge(from))
                        .isCloseTo(polygon.getBoundary().distance(JTS.createPoint(coordinate(from))), within(0.01));
                assertThat(ground.hides(from, to))
                        .isEqualTo(!inside
                                && !polygon.covers(JTS.createPoint(coordinate(to)))
                                && polygon.intersects(
                                        JTS.createLineString(new Coordinate[] {coordinate(from), coordinate(to)})));
            }
        }
    }

    private static Coordinate coordinate(Point point) {
        return new Coordinate(point.x(), point.y());
    }
}
