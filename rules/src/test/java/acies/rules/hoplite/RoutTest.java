package acies.rules.hoplite;

import static org.assertj.core.api.Assertions.assertThat;

import acies.engine.play.Aim;
import acies.engine.play.Order;
import acies.engine.play.Verdict;
import acies.engine.state.Side;
import acies.table.geometry.Facing;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoutTest {
    /** The first pass makes Foe lose a base and rout, and the winner advances 6. */
    private static Skirmish broken(String morale, double north, String... more) {
        return new Skirmish(Stream.concat(
                        Stream.of(
                                Skirmish.unit("a", "Men", Skirmish.foot(morale + "9B", 7), 70, north),
                                Skirmish.unit("b", "Foe", Skirmish.foot("C1B", 7), 70, north)),
                        Stream.of(more))
                .toArray(String[]::new));
    }

    private static String friend(String name, double east, double north) {
        return Skirmish.unit("b", name, Skirmish.HOPLITES, east, north);
    }

    @Test
    void routersRunAChargeMoveEachTurnAndLeaveTheTable() {
        Skirmish game = broken("A", 60).pass().take("Men", "Hold their ground");
        assertThat(game.north("Foe")).isEqualTo(77.6);
        assertThat(game.until("b Moves").has("Foe")).isFalse();
    }

    @Test
    void theOwnerMayPursueAndCaughtRoutersCannotFightBack() {
        Skirmish game = broken("A", 30).pass();
        Order pursue = game.battle.decision().offers().get(1);
        assertThat(pursue.aim()).isEqualTo(Aim.PURSUE);
        game.battle.submit(pursue);
        assertThat(game.north("Men")).isEqualTo(38);
        game.until("a Charges").attack("Men", "Foe").pass().pass();
        assertThat(game.rolls("melee", "Men"))
                .last()
                .satisfies(keys -> assertThat(keys).containsEntry("b.helpless", "true"));
    }

    @Test
    void wildTroopsPursueUnasked() {
        Skirmish game = broken("Y", 30).pass();
        assertThat(game.asks()).isEqualTo("b Moves");
        assertThat(game.markers("Men")).containsExactly("pursuit");
    }

    @Test
    void friendsWhoSeeARoutWithin15Test() {
        Skirmish game = broken(
                        "A",
                        30,
                        friend("Near", 93, 30),
                        friend("Far", 44, 22),
                        friend("Hidden", 48, 34),
                        "terrain: [{kind: wood, at: [58, 33], size: [5, 6]}]")
                .pass()
                .pass();
        assertThat(Stream.of("Near", "Far", "Hidden")
                        .map(name -> game.rolls("morale", name).size()))
                .containsExactly(1, 0, 0);
    }

    @Test
    void routersBurstThroughFriendsAndDisorganiseThem() {
        Skirmish game = broken("A", 30, friend("Second line", 70, 37.5)).pass();
        assertThat(game.markers("Second line")).containsExactly("disorder");
        assertThat(game.box("Foe").overlaps(game.box("Second line"))).isFalse();
        assertThat(game.north("Foe")).isGreaterThan(40);
    }

    @ParameterizedTest
    @CsvSource({"test,1", "outright,0"})
    void twoFriendsStopARout(String ruling, int tests) {
        Skirmish game = broken(
                        "A",
                        30,
                        friend("One", 57, 42),
                        friend("Two", 83, 42),
                        "rules: {rulings: {stopping-routs: " + ruling + "}}")
                .pass()
                .pass();
        assertThat(game.story("Foe")).endsWith("rallies");
        assertThat(game.rolls("morale", "Foe")).hasSize(tests);
        assertThat(game.box("Foe").facing()).isEqualTo(Facing.HALF);
    }

    @Test
    void oneFriendIsNotEnough() {
        assertThat(broken("A", 30, friend("One", 57, 42)).pass().pass().rolls("morale", "Foe"))
                .isEmpty();
    }

    @Test
    void routersWithNowhereToGoScatter() {
        Skirmish game = broken(
                        "A",
                        30,
                        "terrain: [{kind: sea, outline: [[60, 20], [64.4, 20], [64.4, 31.7], [75.6, 31.7], [75.6, 20], [80, 20], [80, 40], [60, 40]]}]",
                        "rules: {combat: {results: {50-59: {lower: [routs]}}}}")
                .pass();
        assertThat(game.story("Foe")).endsWith("cut-off");
    }

    @ParameterizedTest
    @CsvSource({"18,BROKEN", "19,NIGHTFALL"})
    void routersCountTowardBreakingTheArmy(int breaksAbove, Verdict.Cause cause) {
        // Seven bases of 37 are just under 19 in a hundred.
        Skirmish game = broken("A", 30, "rules: {victory: {nightfall: 1, breaks: " + breaksAbove + "}}")
                .pass()
                .pass()
                .pass();
        assertThat(game.battle.verdict()).isEqualTo(new Verdict(Side.A, cause));
    }
}
