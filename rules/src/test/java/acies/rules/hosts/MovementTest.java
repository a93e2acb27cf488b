package acies.rules.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import acies.engine.dice.GivenDice;
import acies.engine.play.Decision;
import acies.engine.play.Leg;
import acies.engine.play.Order;
import acies.engine.state.Side;
import acies.record.library.Library;
import acies.table.game.TableBattle;
import acies.table.geometry.Facing;
import acies.table.move.Deployment;
import acies.table.troops.Stand;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MovementTest {
    private static final String FAR = "{name: Far, type: heavy-infantry, at: [66, 44]}";

    private static Leg ahead(double inches) {
        return Leg.ahead(Skirmish.inches(inches));
    }

    @ParameterizedTest
    @CsvSource({
        "light-infantry, 9",
        "archers, 6",
        "crossbows, 6",
        "staff-slings, 6",
        "medium-infantry, 6",
        "heavy-infantry, 6",
        "light-cavalry, 15",
        "cavalry, 12",
        "chariots, 12",
        "heavy-cavalry, 9",
        "elephants, 9",
        "artillery, 3",
        "scythed-chariots, 12"
    })
    void eachTypeHasItsMove(String type, int move) {
        Skirmish game = new Skirmish(
                "{name: Us, type: " + type + ", at: [20, 10]}, {name: Rest, type: cavalry, at: [5, 5]}", FAR);
        assertThat(game.refusal("Us", ahead(move))).isNull();
        assertThat(game.refusal("Us", ahead(move + 0.1))).contains("further");
    }

    @Test
    void aTurnHalvesTheMoveAndOnlyLightTroopsGoAnyWay() {
        Skirmish game = new Skirmish(
                "{name: Foot, type: heavy-infantry, at: [20, 10]}, {name: Light, type: light-infantry, at: [40, 10]}",
                FAR);
        assertThat(game.refusal("Foot", Leg.turn(Facing.HALF), ahead(3))).isNull();
        assertThat(game.refusal("Foot", Leg.turn(Facing.HALF), ahead(3.1))).contains("further");
        assertThat(game.refusal("Foot", ahead(3), Leg.wheel(100))).contains("too little");
        assertThat(game.refusal("Foot", Leg.go(0, Skirmish.inches(1)))).contains("straight ahead");
        assertThat(game.refusal("Light", Leg.go(0, Skirmish.inches(9)), Leg.turn(Facing.HALF)))
                .isNull();
    }

    @Test
    void woodsHalveTheMoveOfAllButLightInfantry() {
        Skirmish game = new Skirmish(
                "{name: Horse, type: light-cavalry, at: [20, 10]}, {name: Light, type: light-infantry, at: [25, 10]}",
                FAR,
                "terrain: [{kind: wood, outline: [[10, 5], [30, 5], [30, 30], [10, 30]]}]");
        assertThat(game.refusal("Horse", ahead(7.5))).isNull();
        assertThat(game.refusal("Horse", ahead(7.6))).contains("further");
        assertThat(game.refusal("Light", ahead(9))).isNull();
    }

    @Test
    void onlyCompaniesThatTouchMoveTogetherAndOnlyOnce() {
        Skirmish game = new Skirmish("{name: Line, type: heavy-infantry, bases: 3, at: [20, 10]}", FAR);
        List<Stand> line = game.all("Line");
        assertThat(game.battle()
                        .check(game.order("move", List.of(line.get(0), line.get(2)))
                                .along(List.of(ahead(1)))))
                .contains("touch");
        game.battle().submit(game.order("move", line).along(List.of(ahead(1))));
        assertThat(game.refusal("Line", ahead(1))).contains("once a turn");
    }

    @Test
    void aGroupFarFromItsGeneralRollsToObey() {
        String units =
                "{name: Near, type: cavalry, at: [36, 21]}, {name: Slow, type: cavalry, at: [5, 22]}, {name: Deaf, type: cavalry, at: [66, 22]}";
        Skirmish game = new Skirmish(units, "{name: Them, type: archers, at: [5, 25]}", "rules: {}", 4, 2);
        assertThat(game.phase()).isEqualTo("a: Move and charge");
        assertThat(game.refusal("Near", ahead(12))).isNull();
        assertThat(game.refusal("Slow", Leg.turn(Facing.HALF), ahead(3))).isNull();
        assertThat(game.refusal("Slow", Leg.turn(Facing.HALF), ahead(3.1))).contains("further");
        assertThat(game.battle()
                        .check(game.order("charge", game.all("Slow"))
                                .at(game.one("Them"))
                                .along(List.of(ahead(3)))))
                .contains("cannot charge");
        assertThat(game.refusal("Deaf", ahead(1))).contains("command roll");
    }

    @Test
    void onlyAChargeEndsInContactAndArtilleryMakesNone() {
        Skirmish game = new Skirmish(
                "{name: Foot, type: heavy-infantry, at: [20, 10]}, {name: Engine, type: artillery, at: [30, 10]}",
                "{name: Them, type: cavalry, bases: 9, at: [25, 12]}");
        assertThat(game.refusal("Foot", ahead(2))).contains("blocked");
        assertThat(game.battle()
                        .check(game.order("charge", game.all("Engine"))
                                .at(game.all("Them").get(2))
                                .along(List.of(ahead(2)))))
                .contains("artillery cannot charge");
    }

    @Test
    void rolledArmiesAreDeployedByThePlayers() {
        Library library = Library.standard();
        TableBattle<?> battle = library.open(library.encounter("hosts", "roman", "gallic", "italy"), null)
                .stage(1)
                .setup()
                .open(GivenDice.of(6, 1, 6, 1));
        battle.start();
        for (Side side : List.of(Side.B, Side.A)) {
            assertThat(battle.decision())
                    .isInstanceOf(Deployment.class)
                    .extracting(Decision::side)
                    .isEqualTo(side);
            battle.submit(Order.DONE);
        }
        assertThat(battle.decision().title()).isEqualTo("Going first");
    }
}
