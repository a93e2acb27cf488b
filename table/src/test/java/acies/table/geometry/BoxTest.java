package acies.table.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;

/** The fast rectangle code, with JTS as the oracle. */
class BoxTest {
    private static final int ROUNDING = 5;

    @Provide
    Arbitrary<Box> boxes() {
        Arbitrary<Integer> place = Arbitraries.integers().between(-250, 250).map(mm -> mm * Box.MM);
        Arbitrary<Integer> half = Arbitraries.integers().between(15, 100).map(mm -> mm * Box.MM);
        return Combinators.combine(place, place, Arbitraries.integers().between(0, Facing.FULL - 1), half, half)
                .as(Box::new);
    }

    private static Geometry shape(Box... boxes) {
        Coordinate[] corners = Arrays.stream(boxes)
                .flatMap(box -> box.corners().stream())
                .map(corner -> new Coordinate(corner.x(), corner.y()))
                .toArray(Coordinate[]::new);
        return new GeometryFactory().createMultiPointFromCoords(corners).convexHull();
    }

    @Property(seed = "1")
    void distanceAgreesWithTheOracleAndIsSymmetric(@ForAll("boxes") Box one, @ForAll("boxes") Box other) {
        assertThat((double) one.distanceTo(other))
                .isCloseTo(shape(one).distance(shape(other)), within((double) ROUNDING));
        assertThat(one.distanceTo(other))
                .isEqualTo(other.distanceTo(one))
                .isEqualTo(one.turned().distanceTo(other.turned()));
        assertThat(one.gap(other)).isEqualTo(other.gap(one)).isLessThanOrEqualTo(one.distanceTo(other) + ROUNDING);
    }

    @Property(seed = "2")
    void aSlideGoesToTheFirstContactAndNoFurther(
            @ForAll("boxes") Box mover, @ForAll("boxes") Box other, @ForAll @IntRange(max = 3599) int bearing) {
        if (mover.gap(other) < 0) {
            return;
        }
        int limit = 400 * Box.MM;
        double room = Sweep.room(mover, Facing.sin(bearing), Facing.cos(bearing), other, limit);
        Box end = mover.moved(bearing, room, 0);
        assertThat(shape(mover, end).intersects(shape(other.grown(-Box.TOUCH)))).isFalse();
        assertThat(room == limit || shape(end).distance(shape(other)) <= ROUNDING)
                .isTrue();
    }

    @Property(seed = "3", tries = 300)
    void aWheelNeverSweepsThroughAnObstacle(
            @ForAll("boxes") Box mover,
            @ForAll("boxes") Box other,
            @ForAll @IntRange(min = -1800, max = 1800) int angle) {
        if (mover.gap(other) < 0) {
            return;
        }
        Point pivot = mover.corners().get(angle > 0 ? 1 : 0);
        int free = Sweep.turn(mover, pivot, angle, other);
        Geometry core = shape(other.grown(-3 * Box.TOUCH));
        for (int part = 0; part <= Math.abs(free); part += 7) {
            assertThat(shape(mover.rotated(pivot, part * Integer.signum(angle))).intersects(core))
                    .isFalse();
        }
        assertThat(free == angle || shape(mover.rotated(pivot, free)).distance(shape(other)) <= Box.MM)
                .isTrue();
    }

    @Property(seed = "4")
    void aBearingIsTheArcTangent(
            @ForAll @IntRange(min = -9999, max = 9999) int east, @ForAll @IntRange(min = 1, max = 9999) int north) {
        assertThat((double) Facing.between(0, Facing.of(east, north)))
                .isCloseTo(10 * Math.toDegrees(Math.atan2(east, north)), within(0.501));
        assertThat(Facing.of(-east, -north)).isEqualTo(Facing.opposite(Facing.of(east, north)));
    }

    @Property(seed = "5", tries = 300)
    void aWheelThatWasCutShortIsFreeWhenAskedForAgain(
            @ForAll("boxes") Box mover,
            @ForAll("boxes") Box other,
            @ForAll @IntRange(min = -1800, max = 1800) int angle) {
        Point pivot = mover.corners().get(angle > 0 ? 1 : 0);
        int free = Sweep.turn(mover, pivot, angle, other);
        assertThat(Sweep.turn(mover, pivot, free, other)).isEqualTo(free);
    }

    @Property(seed = "6")
    void theQuickTestOfADistanceAgreesWithMeasuringIt(
            @ForAll("boxes") Box one,
            @ForAll("boxes") Box other,
            @ForAll @IntRange(min = -60_000, max = 60_000) int spare) {
        int distance = Math.max(0, one.distanceTo(other) + spare);
        assertThat(one.isWithin(other, distance)).isEqualTo(one.distanceTo(other) <= distance);
    }
}
