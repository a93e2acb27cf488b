package acies.table.move;

import static acies.table.move.Board.at;
import static acies.table.move.Board.mm;
import static org.assertj.core.api.Assertions.assertThat;

import acies.engine.play.Leg;
import acies.engine.state.Side;
import acies.table.geometry.Aspect;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.geometry.Point;
import acies.table.ground.Outline;
import acies.table.ground.TerrainKind;
import acies.table.troops.Groups;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoveTest {
    private final Board board = new Board();

    private static Move go(Table<Stand> table, Stand piece, Gait gait, Wish wish) {
        Move move = new Route(table, List.of(piece), gait).toward(wish);
        assertThat(new Move(table, List.of(piece), gait).check(move.legs())).isNull();
        move.march().commit();
        return move;
    }

    private static void assertNear(Point actual, Point expected) {
        assertThat(actual.distanceTo(expected)).as(actual.toString()).isLessThan(Box.TOUCH);
    }

    @Test
    void aLineWheelsAFullCircleInSmallStepsAndIsStillAGroup() {
        List<Stand> line = IntStream.range(0, 8)
                .mapToObj(i -> board.add(Side.A, 60 * i - 400, 0, 0))
                .toList();
        Table<Stand> table = board.table();
        for (int step = 0; step < Facing.FULL / 3; step++) {
            Move move = new Move(table, line, new Board.Pace(10));
            assertThat(move.check(List.of(Leg.wheel(3)))).isNull();
            move.march().commit();
        }
        assertThat(Groups.aligned(table, line, (one, other) -> true)).hasSize(1);
        line.forEach(
                piece -> assertNear(table.centre(piece), piece.badge().start().centre()));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 17, 45, 133, 271})
    void manyShortMovesMatchOneLongOne(int degrees) {
        Stand piece = board.add(Side.A, 0, 0, degrees);
        Table<Stand> table = board.table();
        Point whole = March.along(table, List.of(piece), List.of(Leg.ahead(mm(500))))
                .bounds()
                .centre();
        IntStream.range(0, 500)
                .forEach(i -> March.along(table, List.of(piece), List.of(Leg.ahead(mm(1))))
                        .commit());
        assertNear(table.centre(piece), whole);
    }

    @Test
    void theRearCornerOfAWheelIsStoppedByANeighbour() {
        Stand piece = board.add(Side.A, 0, 0, 0);
        board.add(Side.A, -60, 0, 0);
        assertThat(new Move(board.table(), List.of(piece), new Board.Pace(100))
                        .check(List.of(Leg.wheel(Facing.QUARTER))))
                .isEqualTo("The way is blocked by Base 1.");
    }

    @Test
    void aBaseSlidesOutFromBetweenItsNeighbours() {
        Stand piece = board.add(Side.A, 0, 0, 0);
        board.add(Side.A, -60, 0, 0);
        board.add(Side.A, 60, 0, 0);
        Table<Stand> table = board.table();
        go(table, piece, new Board.Pace(100), Wish.to(at(0, 300)));
        assertNear(table.centre(piece), at(0, 100));
    }

    @ParameterizedTest
    @CsvSource({"200,300", "-300,100", "300,-50", "-100,-400"})
    void theSolverReachesAPointInAnyDirection(int x, int y) {
        Stand piece = board.add(Side.A, 0, 0, 0);
        Table<Stand> table = board.table();
        go(table, piece, new Board.Pace(600), Wish.to(at(x, y)));
        assertThat(table.centre(piece).distanceTo(at(x, y))).isLessThan(mm(1));
    }

    @Test
    void roughGroundHalvesThePartOfAMoveThatIsInIt() {
        Stand piece = board.add(Side.A, 0, 0, 0);
        board.terrain(TerrainKind.Look.WOOD, 0, 200, 200, 300);
        Table<Stand> table = board.table();
        go(table, piece, new Board.Pace(150), Wish.to(at(0, 900)));
        assertNear(table.centre(piece), at(0, 100));
    }

    @Test
    void aMoveThatGrazesRoughGroundIsOneThatCanBePaidFor() {
        Stand piece = board.add(Side.A, 0, 0, 30);
        // So nearly along the wood's edge that rounding decides where the edge is crossed.
        board.terrain(
                TerrainKind.Look.WOOD,
                new Outline(List.of(new Point(10, 0), new Point(mm(250) - 15, 433_013), at(500, 0))));
        Table<Stand> table = board.table();
        Random random = new Random(1);
        for (int i = 0; i < 200; i++) {
            table.place(piece, piece.badge().start());
            go(
                    table,
                    piece,
                    new Board.Pace(100 + random.nextInt(200)),
                    Wish.to(table.box(piece).point(random.nextInt(mm(900)), 0)));
        }
    }

    @Test
    void aRiverIsCrossedOnlyAtItsFord() {
        Stand atFord = board.add(Side.A, 0, 0, 0);
        Stand atBank = board.add(Side.A, 300, 0, 0);
        board.terrain(TerrainKind.Look.RIVER, 0, 100, 2000, 50);
        board.terrain(TerrainKind.Look.FORD, 0, 100, 100, 80);
        Table<Stand> table = board.table();
        go(table, atFord, new Board.Pace(200), Wish.to(at(0, 900)));
        Move stopped = go(table, atBank, new Board.Pace(200), Wish.to(at(300, 900)));
        assertNear(table.centre(atFord), at(0, 200));
        assertNear(table.centre(atBank), at(300, 60));
        assertThat(stopped.stop().cause()).isEqualTo(Stop.Cause.TERRAIN);
    }

    @Test
    void troopsPassThroughFriendsButNeverStopOnThem() {
        Stand piece = board.add(Side.A, 0, 0, 0);
        board.add(Side.A, 10, 100, 0);
        Table<Stand> table = board.table();
        go(table, piece, new Board.Pace(110, true), Wish.to(at(0, 900)));
        assertNear(table.centre(piece), at(0, 70));
        go(table, piece, new Board.Pace(110, true), Wish.to(at(0, 900)));
        assertNear(table.centre(piece), at(0, 180));
    }

    @ParameterizedTest
    @CsvSource({"-40,-150,20,FRONT", "150,10,260,LEFT", "-150,30,100,RIGHT", "20,160,170,REAR"})
    void aChargeSnapsFlushToTheEdgeThatItMeets(int x, int y, int degrees, Aspect edge) {
        Stand charger = board.add(Side.A, x, y, degrees);
        Stand target = board.add(Side.B, 0, 0, 180);
        Table<Stand> table = board.table();
        Move move = new Route(table, List.of(charger), new Board.Pace(200)).meeting(target, mm(30));
        Move checked = new Move(table, List.of(charger), new Board.Pace(200));
        assertThat(checked.follow(move.legs())).isNull();
        assertThat(checked.meet(target, mm(30))).isTrue();
        assertThat(checked.march().boxes()).isEqualTo(move.march().boxes());
        move.march().commit();
        Aspect met = table.box(target).edgeToward(table.box(charger));
        assertThat(met).isEqualTo(edge);
        assertThat(met.bearing(table.facing(target))).isEqualTo(Facing.opposite(table.facing(charger)));
        assertThat(table.box(charger).contact(table.box(target))).isGreaterThan(mm(29));
        assertThat(table.within(target, 0, Side.A)).containsExactly(charger);
    }

    @Test
    void aChargeOutOfReachIsNotFound() {
        Stand charger = board.add(Side.A, 0, -140, 0);
        Stand target = board.add(Side.B, 0, 0, 180);
        assertThat(new Route(board.table(), List.of(charger), new Board.Pace(108)).meeting(target, mm(30)))
                .isNull();
    }

    @Test
    void aRecoilPushesBackFriendsUntilAnEnemyStopsThem() {
        Stand loser = board.add(Side.A, 0, 0, 0);
        Stand friend = board.add(Side.A, 20, -40, 0);
        Stand enemy = board.add(Side.B, 20, -85, 0);
        Table<Stand> table = board.table();
        Retreat.Push<Stand> push = Retreat.push(table, loser, Facing.HALF, mm(30), other -> !other.isEnemyOf(loser));
        assertThat(push.moved()).containsExactly(loser, friend);
        assertThat(push.stop().troops()).isEqualTo(enemy);
        assertNear(table.centre(loser), at(0, -25));
        assertNear(table.centre(friend), at(20, -55));
    }

    @Test
    void aRouterRunsOnPastFriendsAndThenReachesTheEdge() {
        Stand router = board.add(Side.A, 0, -700, 180);
        board.add(Side.A, 0, -800, 0);
        Table<Stand> table = board.table();
        assertThat(Retreat.run(table, List.of(router), Facing.HALF, mm(100), Passage.FRIENDS)
                        .isShort())
                .isFalse();
        assertNear(table.centre(router), at(0, -830));
        assertThat(Retreat.run(table, List.of(router), Facing.HALF, mm(200), Passage.FRIENDS)
                        .cause())
                .isEqualTo(Stop.Cause.EDGE);
    }

    @Test
    void aHillHidesThoseBehindItButNotThoseOnIt() {
        Stand south = board.add(Side.A, 0, -300, 0);
        Stand top = board.add(Side.B, 0, -60, 180);
        Stand north = board.add(Side.B, 0, 300, 180);
        Stand lower = board.add(Side.A, 0, -90, 0);
        board.terrain(TerrainKind.Look.HILL, 0, 0, 400, 300);
        Table<Stand> table = board.table();
        assertThat(List.of(table.sees(south, top), table.sees(top, south), table.isUphill(top, lower)))
                .containsOnly(true);
        assertThat(List.of(table.sees(south, north), table.sees(north, south), table.isUphill(lower, top)))
                .containsOnly(false);
    }

    @Test
    void nobodyIsPutSoDeepInAnotherThatRoundingCouldMakeAnOverlap() {
        Stand mover = board.add(Side.A, 0, -200, 0);
        Stand other = board.add(Side.A, 0, 0, 0);
        Table<Stand> table = board.table();
        Box flush = table.box(other).moved(0, -table.box(other).depth(), 0);
        assertThat(table.hasRoom(mover, flush.moved(0, Box.TOUCH / 2.0, 0))).isTrue();
        assertThat(table.hasRoom(mover, flush.moved(0, Box.TOUCH - 1, 0))).isFalse();
        Leg through = Leg.ahead(Board.mm(170) + Box.TOUCH - 1);
        assertThat(new Move(table, List.of(mover), new Board.Pace(500, true)).check(List.of(through)))
                .isNotNull();
    }
}
