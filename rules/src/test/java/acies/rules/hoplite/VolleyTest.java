package acies.rules.hoplite;

import static org.assertj.core.api.Assertions.assertThat;

import acies.table.move.Wish;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VolleyTest {
    private static final String FOE = Skirmish.unit("b", "Foe", Skirmish.HOPLITES, 70, 35);

    private static String archers(String name, double east, double north) {
        return Skirmish.unit("a", name, Skirmish.ARCHERS, east, north);
    }

    private static boolean shoots(String... lines) {
        return new Skirmish(lines).pass().asks().equals("a Shooting");
    }

    @Test
    void rangeArcAndSightLimitShooting() {
        String formed = "type: normal-infantry, class: B2B2, bases: 2, weapon: foot-bow, facing: 90";
        assertThat(shoots(FOE, archers("Bows", 70, 17))).isTrue();
        assertThat(shoots(FOE, archers("Bows", 70, 16.8))).isFalse();
        assertThat(shoots(FOE, Skirmish.unit("a", "Bows", formed, 70, 20))).isFalse();
        assertThat(shoots(FOE, Skirmish.unit("a", "Bows", Skirmish.ARCHERS + ", facing: 90", 70, 20)))
                .isTrue();
        assertThat(shoots(FOE, archers("Bows", 70, 20), "terrain: [{kind: wood, at: [70, 27], size: [6, 4]}]"))
                .isFalse();
        assertThat(shoots(FOE, archers("Bows", 70, 20), Skirmish.unit("a", "Men", Skirmish.HOPLITES, 70, 24)))
                .isFalse();
    }

    @Test
    void nobodyShootsIntoACombat() {
        assertThat(shoots(FOE, archers("Bows", 86, 37), Skirmish.unit("a", "Men", Skirmish.HOPLITES, 70, 35)))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({"70,20,false", "88,36.5,false", "52,36.5,true", "70,52,true"})
    void aShieldCoversTheFrontAndLeft(double east, double north, String unshielded) {
        assertThat(new Skirmish(FOE, archers("Bows", east, north))
                        .pass()
                        .pass()
                        .rolls("shoot", "Foe")
                        .get(0))
                .containsEntry("target.unshielded", unshielded);
    }

    @Test
    void aWallShelters() {
        Skirmish game = new Skirmish(
                        FOE,
                        archers("Bows", 70, 20),
                        "terrain: [{kind: wall, line: [[60, 34.4], [80, 34.4]], width: 0.5}]")
                .pass()
                .pass();
        assertThat(game.rolls("shoot", "Foe").get(0)).containsEntry("target.cover", "true");
    }

    @Test
    void upToFourLikeBasesShootTogether() {
        Skirmish game = new Skirmish(FOE, archers("One", 66, 20), archers("Two", 70, 20), archers("Three", 74, 20))
                .pass()
                .pass();
        assertThat(game.rolls("shoot", "Foe"))
                .extracting(keys -> keys.get("bases"))
                .containsExactly("4", "2");
        assertThat(game.north("Foe")).as("pushed back by 4 + 1").isEqualTo(38);
    }

    @Test
    void onlyTheFirstShotsCauseATestAndIdleTroopsReform() {
        Skirmish game = new Skirmish(FOE, archers("Bows", 70, 20)).pass().pass();
        assertThat(game.markers("Foe")).containsExactly("disorder");
        assertThat(game.pass().markers("Foe")).isEmpty();
        assertThat(game.pass().pass().rolls("morale", "Foe")).hasSize(1);
    }

    @Test
    void reformingTakesTheWholeTurn() {
        Skirmish game =
                new Skirmish(FOE, archers("Bows", 70, 20)).pass().pass().take("Foe", "Re-form (takes the whole turn)");
        assertThat(game.markers("Foe")).isEmpty();
        assertThat(game.solve("Foe", Wish.to(game.at(70, 30))).order()).isNull();
    }

    @Test
    void troopsWhoMovedOver6AreHarderToHit() {
        Skirmish game = new Skirmish(
                        Skirmish.unit("b", "Foe", "type: normal-infantry, class: B5B, bases: 5", 70, 42),
                        archers("Bows", 70, 20))
                .pass();
        game.give("Foe", Wish.to(game.at(70, 10))).until("a Shooting").pass();
        assertThat(game.rolls("shoot", "Foe").get(0)).containsEntry("target.moved-far", "true");
    }

    @Test
    void aUnitMayHoldItsShots() {
        Skirmish game = new Skirmish(FOE, archers("Bows", 70, 20))
                .pass()
                .take("Bows", "Do not shoot")
                .pass();
        assertThat(game.rolls("shoot", "Foe")).isEmpty();
    }
}
