package acies.rules.spqr.battle;

import static org.assertj.core.api.Assertions.assertThat;

import acies.engine.play.Decision;
import acies.engine.play.Leg;
import acies.engine.state.Side;
import acies.table.geometry.Facing;
import acies.table.move.Solution;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MovementTest {
    private static final String LINE = "{name: Line, type: legionaries, bases: 4, at: [10, 10]}";
    private static final String HELD = LINE.replace("}", ", plan: hold}");
    private static final String FAR = "{name: Foe, type: pike, bases: 1, at: [10, 35]}";
    private static final String NEAR = "{name: Foe, type: pike, bases: 1, at: [10, 13.9]}";
    private static final String WOOD = "terrain: [{kind: wood, outline: [[0, 5], [20, 5], [20, 11], [0, 11]]}]";

    private static List<Integer> sizes(Field field) {
        return field.manoeuvres().groups().stream()
                .filter(group -> !group.get(0).name().equals("South"))
                .map(List::size)
                .toList();
    }

    @Test
    void groupsFormByTouchAndBreakByShaking() {
        Field field = Field.of(LINE + ", {name: More, type: legionaries, bases: 1, at: [12.5, 10]}", FAR);
        assertThat(sizes(field)).containsExactly(5);
        assertThat(sizes(field.shake(field.unit("Line").get(1), 1))).containsExactly(1, 1, 3);
        assertThat(field.drag("Line", 1, 0).refusal()).contains("not one group");
    }

    @Test
    void ranksMayDifferButNoRankMayBeMixed() {
        String archers = ", {name: Bows, type: archers, bases: 2, at: [9, 9.5]}";
        assertThat(sizes(Field.of(LINE + archers, FAR))).containsExactly(6);
        assertThat(sizes(Field.of(LINE + archers + ", {name: Aux, type: auxilia, bases: 2, at: [11, 9.5]}", FAR)))
                .containsExactly(6, 2);
        assertThat(sizes(Field.of(LINE + ", {name: Aux, type: auxilia, bases: 2, at: [13, 10]}", FAR)))
                .containsExactly(4, 2);
    }

    @Test
    void joinedGroupsTakeTheLargerOnesOrder() {
        assertThat(Field.of(HELD + ", {name: Few, type: legionaries, bases: 2, at: [13, 10]}", FAR)
                        .order("Few"))
                .isEqualTo(Standing.HOLD);
    }

    @Test
    void aGroupOnAdvanceGoesOnByItselfAndOneOnHoldStays() {
        assertThat(Field.of(LINE, FAR).pass().north("Line")).isEqualTo(11);
        assertThat(Field.of(HELD, FAR).pass().north("Line")).isEqualTo(10);
    }

    @Test
    void oneDragFoldsInTheChangeOfOrderAndSaysWhatItCosts() {
        Field field = Field.of(HELD, NEAR);
        Solution forward = field.drag("Line", 5, 0);
        assertThat(field.battle.decision().label(forward.order())).isEqualTo("Move Line, now on Advance (2 TP)");
        field.submit(forward);
        assertThat(List.of(field.north("Line"), field.order("Line"), field.points(Side.A)))
                .containsExactly(11.0, Standing.ADVANCE, 7);
        assertThat(field.drag("Line", 1, 0).refusal()).contains("already moved");
    }

    @Test
    void lessThanHalfAMoveOrAWheelCostsAnOrder() {
        Field field = Field.of(LINE, FAR);
        Decision move = field.battle.decision();
        assertThat(move.cost(field.drag("Line", 0.5, 0).order())).isZero();
        assertThat(move.cost(field.drag("Line", 3, 3).order())).isEqualTo(2);
        assertThat(move.label(field.drag("Line", 0.3, 0).order())).endsWith("now on Hold (2 TP)");
    }

    @Test
    void aGroupThatCannotPayGoesOnAsItsOrderSays() {
        Field field = new Field(LINE, FAR, "", "").bid(9, 0);
        assertThat(field.submit(field.drag("Line", 0.1, 0)).north("Line")).isEqualTo(10.5);
    }

    @Test
    void anOrdinaryMoveIsNeverSidewaysOrBackward() {
        Field field = Field.of(LINE, NEAR);
        assertThat(field.refusal("Line", Leg.go(0, field.bw(1)))).contains("only straight ahead");
        assertThat(field.refusal("Line", Leg.go(-field.bw(1), 0))).contains("only straight ahead");
        assertThat(field.refusal("Line", Leg.turn(Facing.HALF), Leg.ahead(field.bw(0.5))))
                .isNull();
    }

    @Test
    void aMarchMoveIsDoubleWhileItKeepsFourFromTheEnemy() {
        Field far = Field.of(LINE, FAR);
        assertThat(far.submit(far.drag("Line", 9, 0)).north("Line")).isEqualTo(12);
        Field closing = Field.of(LINE, "{name: Foe, type: pike, bases: 1, at: [10, 15.5]}");
        assertThat(closing.refusal("Line", Leg.ahead(closing.bw(2)))).contains("further than they can move");
        assertThat(closing.submit(closing.drag("Line", 9, 0)).north("Line")).isEqualTo(11.5);
        Field passing = Field.of(LINE, "{name: Foe, type: pike, bases: 1, at: [16.7, 10]}");
        assertThat(passing.submit(passing.drag("Line", 9, 0)).north("Line")).isEqualTo(12);
    }

    @ParameterizedTest
    @CsvSource({"'', 14", "'terrain: [{kind: road, line: [[10, 0], [10, 40]], width: 1}]', 18"})
    void aColumnIsOneWideAndFasterStillOnARoad(String terrain, double north) {
        Field field = Field.of(HELD, FAR, terrain).give("Line", "form-column");
        assertThat(field.battle.table().bounds(field.unit("Line")).width()).isEqualTo(field.bw(1));
        field.nextTurn().bid(1, 0);
        assertThat(field.submit(field.drag("Line", 20, 0)).north("Line")).isEqualTo(north);
    }

    @Test
    void lightTroopsPassThroughFriendsAndOthersDoNot() {
        String ahead = ", {name: Screen, type: %s, bases: 1, at: [10, 10.7], plan: hold}";
        Field light = Field.of(LINE + ahead.formatted("skirmishers"), FAR);
        assertThat(light.submit(light.drag("Line", 2, 0)).north("Line")).isEqualTo(12);
        Field heavy = Field.of(LINE + ahead.formatted("auxilia"), FAR);
        assertThat(heavy.refusal("Line", Leg.ahead(heavy.bw(2)))).contains("blocked by Screen");
    }

    @ParameterizedTest
    @CsvSource({"legionaries, 8.5, 1", "auxilia, 8.75, 0", "pike, 8.5, 2", "cavalry, 9.5, 2", "skirmishers, 10, 0"})
    void badGoingHalvesTheMoveAndShakes(String type, double north, int levels) {
        Field field = Field.of(
                "{name: Men, type: %s, bases: 1, at: [10, 8]}".formatted(type),
                "{name: Foe, type: pike, bases: 1, at: [14, 8]}",
                WOOD);
        field.submit(field.drag("Men", 9, 0));
        assertThat(List.of(field.north("Men"), field.terrainShaken("Men"))).containsExactly(north, levels);
    }

    @Test
    void terrainLevelsGoAfterATurnHaltedInTheOpen() {
        Field field = Field.of("{name: Men, type: legionaries, bases: 1, at: [10, 11]}", FAR, WOOD)
                .nextTurn();
        assertThat(field.terrainShaken("Men")).isEqualTo(1);
        assertThat(field.bid(1, 0).give("Men", "hold").nextTurn().terrainShaken("Men"))
                .isZero();
    }

    @Test
    void aRiverIsCrossedOnlyAtAFord() {
        String river = "terrain: [{kind: river, line: [[0, 11], [60, 11]], width: 1}%s]";
        Field barred = Field.of(LINE, FAR, river.formatted(""));
        assertThat(barred.refusal("Line", Leg.ahead(barred.bw(1)))).contains("impassable");
        Field ford = Field.of(LINE, FAR, river.formatted(", {kind: ford, at: [10, 11], size: [5, 1.2]}"));
        assertThat(ford.refusal("Line", Leg.ahead(ford.bw(1)))).isNull();
    }

    @ParameterizedTest
    @CsvSource({"11.8, 0", "12.5, 1"})
    void skirmishersStepBackFreeUnlessItTakesThemOutOfRange(double enemy, int cost) {
        Field field = Field.of(
                        "{name: Slings, type: slingers, bases: 1, at: [10, 10]}",
                        "{name: Foe, type: pike, bases: 1, at: [10, %s]}".formatted(enemy))
                .moves();
        Solution back = field.drag("Slings", -1.5, 0);
        assertThat(field.battle.decision().cost(back.order())).isEqualTo(cost);
        assertThat(field.submit(back).north("Slings")).isEqualTo(9);
    }

    @Test
    void aLeaderJoinsABaseCheapensItsOrdersAndRidesWithIt() {
        Field field = new Field(HELD.replace("4", "6"), FAR, "{name: General, at: [10, 8]}", "")
                .bid(1, 0)
                .give("General", "join");
        field.submit(field.drag("Line", 2, 0));
        assertThat(field.points(Side.A)).isEqualTo(7);
        assertThat(field.north("General")).isEqualTo(11.75);
    }
}
