package acies.rules.spqr.battle;

import static org.assertj.core.api.Assertions.assertThat;

import acies.engine.play.Verdict;
import acies.engine.state.Side;
import acies.table.geometry.Facing;
import acies.table.move.Wish;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CombatTest {
    private static final String MEN = "{name: Men, type: legionaries, bases: 1, at: [10, 10]}";
    private static final String FOE = "{name: Foe, type: legionaries, bases: 1, at: [10, 10]}";
    private static final String BOWS = "{name: Bows, type: archers, bases: 1, at: [10, 10]}";
    private static final String HORSE = "{name: Horse, type: cavalry, bases: 1, at: [10, 12.5]}";

    @Test
    void oneRollServesTwoTargets() {
        Field field = Field.of(BOWS, "{name: Horse, type: light-horse, bases: 2, at: [10, 12.5]}")
                .dice(5, 3, 5)
                .pass();
        assertThat(field.rolls("shoot"))
                .singleElement()
                .satisfies(keys -> assertThat(keys).containsEntry("extra", "1"));
        assertThat(field.unit("Horse")).extracting(field.battle.status::shaken).containsExactly(1, 1);
        assertThat(field.unit("Horse")).extracting(field::north).containsExactly(12.5, 13.0);
        assertThat(field.manoeuvres()
                        .solve(List.of(field.base("Horse")), Wish.face(0))
                        .refusal())
                .contains("halted");
    }

    @Test
    void aPlayerMayGatherAGroupsShootingOnOneBase() {
        Field field = Field.of(BOWS.replace("1,", "3,"), HORSE.replace("1,", "3,"));
        field.submit(field.attack("Bows", "Horse")).pass();
        assertThat(field.rolls("shoot"))
                .singleElement()
                .satisfies(keys -> assertThat(keys).containsEntry("extra", "2"));
    }

    @Test
    void troopsAndWoodsBlockSightAndAWoodGivesCover() {
        String wood = "terrain: [{kind: wood, at: [10, %s], size: [3, 1]}]";
        assertThat(Field.of(BOWS + ", {name: Pal, type: pike, bases: 1, at: [10, 11], facing: 180, plan: hold}", HORSE)
                        .pass()
                        .rolls("shoot"))
                .isEmpty();
        assertThat(Field.of(BOWS, HORSE, wood.formatted(11.2)).pass().rolls("shoot"))
                .isEmpty();
        assertThat(Field.of(BOWS, HORSE, wood.formatted(12.7))
                        .pass()
                        .rolls("shoot")
                        .get(0))
                .containsEntry("target.cover", "true");
    }

    @Test
    void anOverlapSupportsAndDoesNotMarchOn() {
        Field field = Field.of(MEN + ", {name: Pal, type: auxilia, bases: 1, at: [11, 10]}", FOE)
                .pass();
        assertThat(field.rolls("melee").get(0)).containsEntry("support.type", "auxilia");
        assertThat(field.north("Pal")).isEqualTo(10);
    }

    @Test
    void aRecoilPushesFriendsAndTheWinnerMayFollowUp() {
        Field field = Field.of(MEN, FOE + ", {name: Rear, type: pike, bases: 1, at: [10, 10.5]}")
                .dice(5, 3)
                .pass();
        assertThat(List.of(field.north("Foe"), field.north("Rear"), field.shaken("Foe")))
                .containsExactly(10.5, 11.0, 1);
        field.choose("follow-up").until(Side.B, "Move").pass();
        assertThat(field.rolls("melee").get(1))
                .containsEntry("b.following-up", "true")
                .containsEntry("first-round", "false");
    }

    @Test
    void aBaseThatCannotRecoilTakesAnotherLevel() {
        Field field = Field.of(MEN, FOE + ", {name: Rear, type: pike, bases: 1, at: [10, 11], facing: 0}")
                .dice(5, 3)
                .pass();
        assertThat(field.shaken("Foe")).isEqualTo(2);
    }

    @Test
    void anAdvanceLapsesWhenItsCombatEnds() {
        assertThat(Field.of(MEN, FOE).dice(5, 3).pass().choose("stay").order("Men"))
                .isEqualTo(Standing.HOLD);
        assertThat(Field.of(MEN, FOE, "rules: {switches: {lapse-after-combat: false}}")
                        .dice(5, 3)
                        .pass()
                        .choose("stay")
                        .order("Men"))
                .isEqualTo(Standing.ADVANCE);
    }

    @Test
    void aBaseTakenInFlankSuffersAndThenTurnsToFace() {
        Field field = Field.of(MEN, "{name: Foe, type: legionaries, bases: 1, at: [10.25, 10.5], facing: 90}")
                .dice(3, 5)
                .pass();
        assertThat(field.rolls("melee").get(0)).containsEntry("b.flanked", "true");
        assertThat(field.battle.table().facing(field.base("Foe"))).isEqualTo(Facing.HALF);
    }

    @Test
    void slopesAndWorksHelpThoseWhoHoldThem() {
        Field hill = Field.of(MEN, FOE, "terrain: [{kind: gentle-slope, at: [10, 12], size: [6, 6]}]")
                .pass();
        assertThat(hill.rolls("melee").get(0)).containsEntry("b.uphill", "true");
        Field fort = Field.of(MEN, FOE, "terrain: [{kind: marching-fort, at: [10, 11], size: [3, 2]}]")
                .pass();
        assertThat(fort.rolls("melee").get(0)).containsEntry("b.defence", "2").containsEntry("a.defence", "0");
    }

    @Test
    void routersRunEachTurnAndGoWhenTheyMeetAFriend() {
        Field field = Field.of(MEN, FOE + ", {name: Rear, type: pike, bases: 1, at: [10, 16]}");
        field.shake(field.base("Foe"), 2).pass().choose("stay");
        assertThat(field.north("Foe")).isEqualTo(12.5);
        assertThat(field.nextTurn().bid(0, 1).north("Foe")).isEqualTo(14.5);
        assertThat(field.nextTurn().bid(0, 1).isGone("Foe")).isTrue();
    }

    @Test
    void tribalFootMustPursueUntilRalliedAndAreThenInDisorder() {
        Field field = Field.of(MEN.replace("legionaries", "tribal-foot"), FOE);
        field.shake(field.base("Foe"), 2).dice(6, 1).pass();
        assertThat(field.north("Men")).isEqualTo(12);
        field.until(Side.A, "Rally").choose("rally");
        assertThat(field.battle.status.isPursuing(field.base("Men"))).isFalse();
        assertThat(field.terrainShaken("Men")).isEqualTo(2);
    }

    @Test
    void horseCutDownRoutingFoot() {
        Field field = Field.of(MEN.replace("legionaries", "cavalry"), FOE);
        assertThat(field.shake(field.base("Foe"), 2).pass().isGone("Foe")).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"2, true, 17", "3, false, 7"})
    void aLeaderWhoseBaseRoutsMayBeLost(int die, boolean lost, int share) {
        Field field = new Field(MEN, FOE, "{name: General, with: Men}", "").bid(1, 0);
        field.shake(field.base("Men"), 2).dice(1, 6, die).pass();
        assertThat(field.isGone("General")).isEqualTo(lost);
        assertThat(field.battle.morale.share(Side.A)).isEqualTo(share);
    }

    @Test
    void scythedChariotsGoAfterOneCombatAndAreNoLoss() {
        Field field =
                Field.of(MEN.replace("legionaries", "scythed-chariots"), FOE).pass();
        assertThat(field.isGone("Men")).isTrue();
        assertThat(field.battle.morale.share(Side.A)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"1, draw, NIGHTFALL", "3, a, NIGHTFALL", "6, a, BROKEN"})
    void lossesDecideTheBattle(int lost, String winner, Verdict.Cause cause) {
        Field field = Field.of(MEN, FOE.replace("[10, 10]", "[30, 30]"), "rules: {army-morale: {nightfall: 1}}");
        field.unit("North").subList(0, lost).forEach(field.battle.table()::remove);
        Verdict verdict = field.pass().pass().battle.verdict();
        assertThat(List.of(verdict.id(), verdict.cause())).containsExactly(winner, cause);
    }
}
