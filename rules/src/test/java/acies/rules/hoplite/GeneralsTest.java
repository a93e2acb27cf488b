package acies.rules.hoplite;

import static org.assertj.core.api.Assertions.assertThat;

import acies.engine.dice.GivenDice;
import acies.engine.play.Order;
import acies.engine.play.Verdict;
import acies.engine.state.Side;
import acies.record.library.Library;
import acies.table.game.TableBattle;
import acies.table.move.Deployment;
import acies.table.move.Wish;
import acies.table.troops.Stand;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeneralsTest {
    private static final String MEN = Skirmish.unit("a", "Men", Skirmish.HOPLITES, 70, 30);
    private static final String BOWS = Skirmish.unit("a", "Bows", Skirmish.ARCHERS, 70, 20);

    private static String foe(double north) {
        return Skirmish.unit("b", "Foe", Skirmish.HOPLITES, 70, north);
    }

    private static String king(String character, String place) {
        return "B: name: King, character: " + character + ", " + place;
    }

    private static Stand host(Skirmish game, String general) {
        return game.battle.table().host(game.piece(general));
    }

    /** The first pass routs the king's unit. */
    private static Skirmish routed(String character) {
        return new Skirmish(
                Skirmish.unit("a", "Men", Skirmish.foot("A9B", 7), 70, 30),
                Skirmish.unit("b", "Foe", Skirmish.foot("C1B", 7), 70, 30),
                Skirmish.unit("b", "Friend", Skirmish.HOPLITES, 100, 30),
                king(character, "with: Foe"));
    }

    private static Skirmish duel() {
        return new Skirmish(MEN, foe(30), "A: name: Hero, character: heroic, with: Men", king("heroic", "with: Foe"));
    }

    @Test
    void aHeroTakesHisPlaceInTheFrontLineAndStays() {
        Skirmish game = new Skirmish(
                MEN,
                Skirmish.unit("a", "Second", Skirmish.HOPLITES, 70, 20),
                "A: name: Hero, character: heroic, with: Second");
        assertThat(host(game, "Hero")).isEqualTo(game.piece("Men"));
        assertThat(game.solve("Hero", Wish.to(game.at(70, 25))).refusal()).contains("front-line");
    }

    @Test
    void anInspiringHeroSparesOneUnitATurn() {
        Skirmish game = new Skirmish(
                MEN,
                Skirmish.unit("b", "Foe", Skirmish.foot("D7B", 5), 70, 37),
                Skirmish.unit("b", "Guard", Skirmish.HOPLITES, 110, 37),
                king("heroic-inspiring", "with: Guard"));
        assertThat(game.attack("Men", "Foe").pass().asks()).isEqualTo("b Morale tests");
        assertThat(game.take("Foe", "Spare Foe their test").rolls("morale", "Foe"))
                .isEmpty();
        assertThat(game.load(6, 1).pass().rolls("morale", "Foe"))
                .as("beaten in the same turn")
                .hasSize(1);
    }

    @Test
    void anInspiringHeroWhoseUnitIsLostJoinsTheNearestFriend() {
        Skirmish game = routed("heroic-inspiring").pass();
        assertThat(host(game, "King")).isEqualTo(game.piece("Friend"));
    }

    @Test
    void aHeroWhoseUnitIsLostFightsAlone() {
        // Two dice of combat, three for the pursuit, and then his own and his attacker's.
        Skirmish game = routed("heroic").load(3, 3, 3, 3, 3, 4, 5).pass().pass();
        assertThat(game.bases("Men")).isEqualTo(6);
        assertThat(game.has("King")).isFalse();
    }

    @Test
    void aManiacSendsEveryoneInAndNobodyBack() {
        Skirmish game = new Skirmish(
                        MEN,
                        Skirmish.unit("a", "Far", Skirmish.HOPLITES, 100, 10),
                        foe(37),
                        "A: name: Fury, character: maniacal, at: [20, 5]")
                .pass();
        assertThat(game.story("Men")).contains("charges");
        assertThat(game.solve("Far", Wish.to(game.at(100, 2))).refusal()).contains("maniacal");
        assertThat(game.pass().story("Far")).contains("moves");
    }

    @Test
    void aCowardLeavesHisUnitWhenItIsCharged() {
        Skirmish game = new Skirmish(MEN, foe(37), king("cowardly", "with: Foe"))
                .attack("Men", "Foe")
                .pass();
        assertThat(host(game, "King")).isNull();
    }

    @Test
    void joiningLiftsAHalt() {
        Skirmish game = new Skirmish(BOWS, foe(35), king("normal", "at: [70, 39]"))
                .pass()
                .load(1)
                .pass();
        assertThat(game.markers("Foe")).containsExactly("halt");
        assertThat(game.take("King", "Join Foe").markers("Foe")).isEmpty();
    }

    @Test
    void generalsWhoseUnitsMeetFightADuelOnWhileBothAgree() {
        Skirmish game =
                duel().pass().take("Hero", "Fight another round").load(6, 1, 3).take("King", "Fight another round");
        assertThat(game.rolls("duel", "Hero"))
                .extracting(keys -> keys.get("first-round"))
                .containsExactly("true", "false");
        assertThat(game.story("King")).contains("general-captured");
    }

    @Test
    void aGeneralWhoDeclinesIsNeverAvenged() {
        Skirmish game = duel().pass().take("Hero", "Fight another round").take("King", "Break off");
        assertThat(game.battle.snapshot().cells())
                .containsEntry("b.unavenged", "true")
                .doesNotContainKey("a.unavenged");
    }

    @ParameterizedTest
    @CsvSource({"38.7,false", "35.5,true"})
    void onlyAGeneralWellAwayFromHisTroopsCanBeShotAt(double foe, boolean hidden) {
        Skirmish game = new Skirmish(BOWS, foe(foe), king("normal", "at: [70, 33]")).pass();
        assertThat(game.asks().equals("a Shooting") && game.offers("Bows").contains("Aim at King"))
                .isEqualTo(!hidden);
    }

    @ParameterizedTest
    @CsvSource({"close-cavalry,6", "close-infantry,3"})
    void aWoundUnhorsesOrHalvesHisSpeed(String bodyguard, double pace) {
        Skirmish game = new Skirmish(BOWS, king("normal", "at: [70, 33], bodyguard: " + bodyguard))
                .pass()
                .load(6, 1)
                .pass();
        assertThat(game.battle.scenario().scale().in(game.battle.tactics().pace(game.piece("King"))))
                .isEqualTo(pace);
    }

    @Test
    void newsSpreadsByOneUnitATurnNearestFirstAndARoutFromItGetsATest() {
        Skirmish game = new Skirmish(
                BOWS, Skirmish.unit("b", "Far", Skirmish.HOPLITES, 110, 45), foe(45), king("normal", "at: [70, 33]"));
        game.pass().load(6, 6).pass().load(1).pass();
        assertThat(game.markers("Foe")).containsExactly("rout");
        assertThat(game.rolls("general-lost", "Far")).isEmpty();
        game.pass().load(6).pass();
        assertThat(game.story("Foe")).endsWith("rallies");
        assertThat(game.rolls("general-lost", "Far").get(0)).containsEntry("after-rout", "true");
        assertThat(game.markers("Far")).containsExactly("fury");
    }

    @Test
    void revengeRaisesTheAbilityOfAUnitInCombat() {
        Skirmish game = duel().load(6, 1, 6).pass().load(3, 3, 6).pass().pass();
        assertThat(game.rolls("melee", "Foe"))
                .last()
                .satisfies(keys -> assertThat(keys).containsEntry("b.class", "B8B"));
    }

    @Test
    void someBattlesAreLostWithTheGeneral() {
        Skirmish game = new Skirmish(BOWS, king("normal", "at: [70, 33]"), "b-traits: falls-with-general: true")
                .pass()
                .load(6, 6)
                .pass();
        assertThat(game.battle.verdict()).isEqualTo(new Verdict(Side.A, Verdict.Cause.GENERAL_LOST));
    }

    @Test
    void inAnEncounterAnInspiringGeneralPicksTheEdgeAndBothDeploy() {
        // A Greek 4 is normal and a Persian 3 inspiring; then the Greeks win the first move.
        TableBattle<?> battle = Library.standard()
                .open(Library.standard().encounter("hoplite", "spartan", "early-persian", "greece"), null)
                .stage(1)
                .setup()
                .open(GivenDice.of(4, 3, 6, 1));
        battle.start();
        assertThat(battle.decision().side()).isEqualTo(Side.B);
        battle.submit(battle.decision().offers().get(1));
        assertThat(battle.table().troops(Side.B))
                .allMatch(unit -> battle.table().centre(unit).y() < 0);
        for (Side side : Side.BOTH) {
            assertThat(((Deployment) battle.decision()).zone().y() > 0).isEqualTo(side == Side.A);
            assertThat(battle.decision().side()).isEqualTo(side);
            if (side == Side.A) {
                battle.submit(Order.DONE);
            }
        }
    }
}
