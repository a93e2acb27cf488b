package acies.rules.spqr.battle;

import static org.assertj.core.api.Assertions.assertThat;

import acies.engine.dice.SeededDice;
import acies.engine.play.Order;
import acies.engine.state.Side;
import acies.engine.state.State;
import acies.rules.suite.Drills;
import acies.table.game.Appearance;
import acies.table.geometry.Point;
import acies.table.move.Manoeuvres;
import acies.table.move.Wish;
import acies.table.troops.Stand;
import java.util.List;
import org.junit.jupiter.api.Test;

class TempoTest {
    private static final String LINE = "{name: Line, type: legionaries, bases: 3, at: [10, 10], plan: hold}";
    private static final String FAR = "{name: Foe, type: pike, bases: 1, at: [10, 35]}";

    private static Field withOfficer(String temperament, double east) {
        return new Field(
                LINE.replace("}", ", command: Legate}"),
                FAR,
                "{name: General, at: [30, 2]}, {name: Legate, temperament: %s, at: [%s, 9]}"
                        .formatted(temperament, east),
                "");
    }

    private static int officerPoints(Field field) {
        return field.battle.state().get(Slots.OFFICER_POINTS, field.base("Legate"));
    }

    @Test
    void bothBidsArePaidAndTheHigherMovesFirst() {
        Field field = new Field(LINE, FAR, "", "").bid(2, 3);
        assertThat(List.of(field.points(Side.A), field.points(Side.B))).containsExactly(7, 6);
        assertThat(field.battle.decision().side()).isEqualTo(Side.B);
    }

    @Test
    void aTieIsDicedForAtFirstAndThenLeavesTheTempoWhereItWas() {
        Field field = new Field(LINE, FAR, "", "").dice(3).bid(1, 1);
        assertThat(field.battle.decision().side()).isEqualTo(Side.A);
        field.nextTurn().bid(0, 0);
        assertThat(field.battle.decision().side()).isEqualTo(Side.A);
        assertThat(field.rolls("dispute")).hasSize(1);
    }

    @Test
    void aBidShowsNowhereUntilBothAreIn() {
        Field field = new Field(LINE, FAR, "", "");
        List<Appearance.Gauge> before = field.battle.appearance().gauges(Side.A);
        field.events.clear();
        field.battle.submit(Order.of(field.verb("bid")).with(5));
        assertThat(field.events).isEmpty();
        assertThat(field.battle.appearance().gauges(Side.A)).isEqualTo(before);
        State seen = field.battle.state().copy();
        seen.hideFrom(Side.B);
        assertThat(seen.get(Slots.BID, Side.A)).isZero();
    }

    @Test
    void nobodyBidsMoreThanHeHas() {
        Field field = new Field(LINE, FAR, "", "");
        assertThat(field.battle.check(Order.of(field.verb("bid")).with(10))).contains("no more than the 9");
    }

    @Test
    void ordersCostDoubleWithoutTheTempoAndMustBePaidFor() {
        String horde = "{name: Horde, type: tribal-foot, bases: 6, at: [10, 10], plan: hold}";
        Field with = Field.of(horde, FAR);
        assertThat(with.submit(with.drag("Horde", 1.5, 0)).points(Side.A)).isEqualTo(3);
        Field without = new Field(horde, FAR, "", "").bid(0, 1).moves();
        assertThat(without.drag("Horde", 1.5, 0).refusal()).contains("costs 12 TP without the tempo");
    }

    @Test
    void anOfficerPaysForHisCommandWithinHisReach() {
        Field near = withOfficer("steady", 10);
        near.battle.submit(Order.of(near.verb("allot"), near.base("Legate")).with(2));
        near.bid(1, 0).give("Line", "advance");
        assertThat(List.of(near.points(Side.A), officerPoints(near))).containsExactly(6, 2);
        Field far = withOfficer("steady", 18).bid(1, 0).give("Line", "advance");
        assertThat(List.of(far.points(Side.A), officerPoints(far))).containsExactly(7, 1);
    }

    @Test
    void aRashOfficerSendsHisTroopsForwardUnasked() {
        Field rash = withOfficer("rash", 10).bid(1, 0).pass();
        assertThat(rash.north("Line")).isEqualTo(11);
        assertThat(officerPoints(rash)).isZero();
        assertThat(withOfficer("steady", 10).bid(1, 0).pass().north("Line")).isEqualTo(10);
    }

    @Test
    void aCautiousOfficerKeepsAPointBackForEachShakenBase() {
        Field field = withOfficer("cautious", 10).bid(1, 0);
        field.shake(field.base("Line"), 1).dice(1).nextTurn().bid(1, 0);
        field.battle.submit(Order.of(field.verb("advance"), field.unit("Line").subList(1, 3)));
        assertThat(List.of(field.points(Side.A), officerPoints(field))).containsExactly(7, 1);
    }

    @Test
    void leftoverPointsRallyEachBaseOnceAndThePlayerChoosesWhenShort() {
        Field rich = Field.of(LINE, FAR);
        assertThat(rich.shake(rich.base("Line"), 2).nextTurn().shaken("Line")).isEqualTo(1);

        Field poor = new Field(LINE, FAR, "", "").bid(8, 0);
        poor.unit("Line").forEach(base -> poor.shake(base, 1));
        poor.until(Side.A, "Rally")
                .battle
                .submit(Order.of(poor.verb("rally"), poor.unit("Line").get(2)));
        assertThat(poor.unit("Line")).extracting(poor.battle.status::shaken).containsExactly(1, 1, 0);
        assertThat(poor.battle.turn()).isEqualTo(2);
    }

    @Test
    void playersDeployAndGiveFreeOrdersWhereTheScenarioLeavesPlacesOpen() {
        SpqrBattle battle = (SpqrBattle) Drills.start("""
                ruleset: spqr
                title: Test
                sides:
                  a: {units: [{name: Line, type: legionaries, bases: 4}]}
                  b: {units: [{name: Foe, type: pike, bases: 4, at: [15, 16]}]}
                """, new SeededDice(1));
        Manoeuvres deployment = (Manoeuvres) battle.decision();
        List<Stand> line = Drills.pieces(battle, "Line");
        Point place = new Point(-battle.measures.baseWidth * 5, -battle.measures.baseWidth * 8);
        battle.submit(deployment.solve(line, Wish.to(place)).order());
        battle.submit(Order.of(Standing.HOLD.verb, line));
        assertThat(battle.table().bounds(line).centre()).isEqualTo(place);
        assertThat(battle.status.order(line.get(3))).isEqualTo(Standing.HOLD);
        assertThat(battle.check(Order.of(Standing.SKIRMISH.verb, line))).contains("Only troops that shoot");
        battle.submit(Order.DONE);
        assertThat(((Manoeuvres) battle.decision()).zone()).isNull();
    }
}
