package acies.rules.spqr.battle;

import static org.assertj.core.api.Assertions.assertThat;

import acies.engine.state.Side;
import acies.rules.spqr.procedure.ArmyMorale;
import acies.table.move.Solution;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChargeTest {
    private static String men(String type) {
        return "{name: Men, type: %s, bases: 1, at: [10, 10]}".formatted(type);
    }

    private static String foe(String type, double north) {
        return "{name: Foe, type: %s, bases: 1, at: [10, %s]}".formatted(type, north);
    }

    @ParameterizedTest
    @CsvSource({"legionaries, 12, true", "legionaries, 12.1, false", "cavalry, 13, true", "cavalry, 13.1, false"})
    void rangeIsTwoOnFootAndThreeMounted(String type, double north, boolean asked) {
        assertThat(Field.of(men(type), foe("pike", north)).battle.decision().title())
                .isEqualTo(asked ? "Declare charges" : "Move");
    }

    @Test
    void aChargeIsMarkedFirstAndMovesWhenItIsResolved() {
        Field field = Field.of(men("legionaries"), foe("pike", 12));
        field.submit(field.attack("Men", "Foe")).moves();
        assertThat(List.of(field.north("Men"), field.points(Side.A))).containsExactly(10.0, 8);
        assertThat(field.drag("Men", 1, 0).refusal()).contains("declared a charge");
        field.pass();
        assertThat(field.north("Men")).isEqualTo(12);
        assertThat(field.rolls("melee").get(0))
                .containsEntry("a.charging", "true")
                .containsEntry("first-round", "true");
    }

    @Test
    void aChargeCostsAnOrderOnHold() {
        Field field = Field.of(men("legionaries").replace("}", ", plan: hold}"), foe("pike", 12));
        assertThat(field.submit(field.attack("Men", "Foe")).points(Side.A)).isEqualTo(7);
    }

    @Test
    void everyConditionOfAChargeIsNamedInItsRefusal() {
        String men = men("legionaries");
        String foe = foe("pike", 12);
        assertThat(Field.of(men, "{name: Foe, type: pike, bases: 1, at: [11.2, 11]}")
                        .bar("Men"))
                .contains("cannot wheel");
        assertThat(Field.of(men + ", {name: Pal, type: pike, bases: 1, at: [10.5, 11]}", foe)
                        .bar("Men"))
                .contains("run into a friend");
        assertThat(Field.of(men + ", {name: Pal, type: pike, bases: 1, at: [10, 12.5], facing: 180}", foe)
                        .bar("Men"))
                .contains("already in close combat");
        assertThat(Field.of(men, foe, "terrain: [{kind: stream, line: [[0, 11], [20, 11]], width: 0.3}]")
                        .bar("Men"))
                .contains("gentle slope");
        assertThat(Field.of(men, foe, "terrain: [{kind: gentle-slope, at: [10, 12], size: [4, 3]}]")
                        .bar("Men"))
                .isEmpty();
        assertThat(Field.of(
                                men,
                                foe,
                                "rules: {charge: {bans: {pikes: {when: {enemy.type: pike}, text: no one charges pikes}}}}")
                        .bar("Men"))
                .contains("no one charges pikes");
        Field shaken = Field.of(men, foe);
        assertThat(shaken.shake(shaken.base("Men"), 1).attack("Men", "Foe").refusal())
                .contains("unshaken");
        Field column = Field.of(men, foe);
        column.battle.state().set(Slots.COLUMN, column.base("Men"), true);
        assertThat(column.attack("Men", "Foe").refusal()).contains("column cannot charge");
    }

    @Test
    void inAHopelessArmyOnlyEliteBasesChargeAndItShakesThem() {
        Field plain = Field.of(men("legionaries"), foe("pike", 12));
        plain.battle.state().set(Slots.MORALE, Side.A, ArmyMorale.Level.HOPELESS);
        assertThat(plain.attack("Men", "Foe").refusal()).contains("only elite");
        Field elite = Field.of(men("legionaries, elite: true"), foe("pike", 12));
        elite.battle.state().set(Slots.MORALE, Side.A, ArmyMorale.Level.HOPELESS);
        elite.submit(elite.attack("Men", "Foe")).moves().pass();
        assertThat(elite.rolls("melee").get(0)).containsEntry("a.shaken", "1").containsEntry("a.charging", "true");
    }

    @Test
    void aMoveIntoRangeMustChargeUnlessOnSkirmish() {
        Field legion = Field.of(men("legionaries"), foe("pike", 12.9));
        Solution move = legion.drag("Men", 1, 0);
        assertThat(legion.battle.decision().label(move.order())).isEqualTo("Move Men and charge Foe");
        assertThat(legion.submit(move).pass().rolls("charge")).hasSize(1);
        Field slingers = Field.of(men("slingers"), foe("pike", 12.9));
        assertThat(slingers.submit(slingers.drag("Men", 1, 0)).pass().rolls("charge"))
                .isEmpty();
    }

    @Test
    void anyOtherMoveIntoContactHasNoBonus() {
        Field field = Field.of(men("legionaries"), foe("legionaries", 11)).moves();
        field.shake(field.base("Men"), 1).submit(field.attack("Men", "Foe")).pass();
        assertThat(field.rolls("charge")).isEmpty();
        assertThat(field.rolls("melee").get(0)).containsEntry("a.charging", "false");
    }

    @Test
    void aChargeMayFalterOrShakeItsTarget() {
        Field falters = Field.of(men("legionaries"), foe("legionaries", 12))
                .moves()
                .dice(1, 5)
                .pass();
        assertThat(falters.north("Men")).isEqualTo(11.5);
        assertThat(falters.rolls("melee")).isEmpty();
        Field shakes = Field.of(men("legionaries"), foe("legionaries", 12))
                .moves()
                .dice(5, 1)
                .pass();
        assertThat(shakes.rolls("melee").get(0)).containsEntry("b.shaken", "1");
    }

    @Test
    void filesPressOnToARaggedLine() {
        Field field = Field.of(
                        "{name: Men, type: legionaries, bases: 2, at: [10, 10]}",
                        "{name: Foe, type: pike, bases: 1, at: [9.5, 11]}, {name: Back, type: pike, bases: 1, at: [10.5, 11.6]}")
                .moves()
                .pass();
        assertThat(field.unit("Men")).extracting(field::north).containsExactly(11.0, 11.6);
    }

    @Test
    void lightTroopsAreDrivenBackBeforeTheyFight() {
        Field field = Field.of(men("legionaries"), foe("skirmishers", 10.5))
                .moves()
                .dice(3, 3, 1, 6)
                .pass();
        assertThat(List.of(field.north("Men"), field.north("Foe"))).containsExactly(12.0, 12.0);
        assertThat(field.rolls("melee")).hasSize(1);
    }

    @Test
    void lightHorseOnSkirmishMayEvadeFootButNotHorse() {
        Field foot = Field.of(men("legionaries"), foe("light-horse", 11))
                .moves()
                .pass()
                .choose("evade");
        assertThat(List.of(foot.north("Men"), foot.north("Foe"))).containsExactly(12.0, 15.0);
        assertThat(foot.rolls("melee")).isEmpty();
        assertThat(Field.of(men("cavalry"), foe("light-horse", 11))
                        .moves()
                        .pass()
                        .rolls("melee"))
                .hasSize(1);
    }
}
