package acies.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.numbers.fraction.Fraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class ProcedureCommandsTest {
    private static final String CHARGE = " spqr melee a.type=tribal-foot a.grade=raw a.unformed=true a.charging=true"
            + " b.type=legionaries b.grade=veteran first-round=true";

    @Test
    void aRollShowsItsDiceModifiersAndOrigins() {
        JsonNode roll = Run.json("resolve" + CHARGE + " --dice 5,2");
        assertThat(roll.get("id").asString()).isEqualTo("b-recoils-1");
        assertThat(roll.get("lines").valueStream().map(JsonNode::asString))
                .contains("a: charging into contact +2 (printed)", "a: total = 8", "b: total = 6");
        assertThat(Run.of("resolve" + CHARGE + " --dice 5,2").out()).contains("[5]", "[2]", "printed", "b-recoils-1");
    }

    @Test
    void thePickedSeedRollsTheSameAgain() {
        JsonNode first = Run.json("resolve" + CHARGE);
        assertThat(Run.json("resolve" + CHARGE + " --seed", first.get("seed"))).isEqualTo(first);
    }

    @Test
    void spareDiceChangeNothingAndAreNamed() {
        JsonNode roll = Run.json("resolve" + CHARGE + " --dice 5,2,6,1");
        assertThat(roll.get("id").asString()).isEqualTo("b-recoils-1");
        assertThat(roll.get("dice").toString()).isEqualTo("[5,2]");
        assertThat(roll.get("spare").toString()).isEqualTo("[6,1]");
        assertThat(Run.of("resolve" + CHARGE + " --dice 5,2,6,1").out()).contains("Dice not needed: 6,1");
        assertThat(Run.of("resolve" + CHARGE + " --dice 5,2").out()).doesNotContain("not needed");
    }

    @Test
    void oddsAreThoseOfEveryPairOfDice() {
        Map<String, Fraction> rolled = new TreeMap<>();
        for (int pair = 0; pair < 36; pair++) {
            JsonNode roll = Run.json("resolve" + CHARGE + " --dice", (1 + pair / 6) + "," + (1 + pair % 6));
            rolled.merge(roll.get("id").asString(), Fraction.of(1, 36), Fraction::add);
        }
        JsonNode odds = Run.json("odds" + CHARGE);
        Map<String, Fraction> told = new TreeMap<>();
        odds.get("outcomes")
                .forEach(each -> told.put(
                        each.get("id").asString(), Fraction.parse(each.get("p").asString())));
        assertThat(odds.get("method").asString()).isEqualTo("exact");
        assertThat(told).isEqualTo(rolled);
    }

    @Test
    void aFightToTheFinishIsSolvedExactly() {
        String duel = "a.type=light-infantry a.grade=levy a.stands=1 b.type=light-infantry b.grade=levy b.stands=1";
        JsonNode outcomes =
                Run.json("odds hosts melee " + duel + " --to-finish").get("outcomes");
        assertThat(outcomes.valueStream()
                        .map(each ->
                                each.get("id").asString() + " " + each.get("p").asString()))
                .containsExactlyInAnyOrder("a 1/3", "b 1/3", "neither 1/3");
    }

    @Test
    void aLongChartKeepsItsLikeliestRowsAndSumsTheRest() {
        String line = "odds hosts melee a.type=cavalry a.stands=6 b.type=cavalry b.stands=6";
        assertThat(Run.json(line).get("outcomes")).hasSize(169);
        assertThat(Run.of(line).out())
                .contains(" 6:6 ", "119 less likely outcomes")
                .doesNotContain(" 12:0 ");
    }

    @Test
    void theSmallestHouseRuleFileChangesTheRollAndTheTables(@TempDir Path folder) {
        Path rules = Run.file(folder, "house.yaml", "ruleset: spqr\nclose-combat:\n  modifiers:\n    charging: 1\n");
        JsonNode roll = Run.json("resolve" + CHARGE + " --dice 5,2 --rules", rules);
        assertThat(roll.get("id").asString()).isEqualTo("hold");
        assertThat(roll.get("lines").toString()).contains("charging into contact +1 (house)");
        assertThat(Run.of("rules spqr --rules", rules).out()).containsPattern("`charging` +\\| 1 .*\\| house");
        Run.of("rules hoplite --rules", rules).refused("line 1", "these house rules are for 'spqr'");
    }

    @Test
    void everyListHasIds() {
        assertThat(Run.json("list rulesets").get("items").findValuesAsString("id"))
                .containsExactly("hoplite", "spqr", "hosts", "simon-ancients", "simon-tanks");
        assertThat(Run.json("list scenarios hosts").get("items").findValuesAsString("id"))
                .contains("cannae")
                .doesNotContain("marathon");
        assertThat(Run.json("list armies").get("items").findValuesAsString("id"))
                .contains("gallic", "spartan");
        assertThat(Run.json("list bots").get("items").findValuesAsString("id")).contains("drill", "random");
        assertThat(Run.of("list procedures spqr").out()).contains("order-cost", "frontage", "a.type");
    }

    @Test
    void chancesNearTheEndsAreNotRoundedToThem() {
        assertThat(Figures.percent(1e-9)).isEqualTo("<0.1%");
        assertThat(Figures.percent(1 - 1e-9)).isEqualTo(">99.9%");
        assertThat(Figures.percent(1)).isEqualTo("100.0%");
        assertThat(Figures.bar(1e-9)).isEqualTo("▏");
    }
}
