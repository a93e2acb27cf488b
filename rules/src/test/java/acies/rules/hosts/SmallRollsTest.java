package acies.rules.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import acies.record.library.Rulebook;
import acies.rules.suite.Drills;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SmallRollsTest {
    private static final Rulebook RULES = Drills.rulebook("hosts");

    @ParameterizedTest
    @CsvSource({
        "type=light-infantry target.type=cavalry, 2/3",
        "type=light-cavalry target.type=cavalry moved=true, 2/3",
        "type=archers target.type=cavalry, 4/9",
        "type=archers target.type=cavalry moved=true, 2/3",
        "type=crossbows target.type=cavalry stands=2, 4/9",
        "type=artillery target.type=cavalry, 1/2",
        "type=crossbows target.type=elephants, 5/6",
        "type=crossbows target.type=cavalry target.cover=true, 5/6",
        "type=crossbows target.type=elephants target.cover=true, 5/6",
        "type=archers target.type=heavy-cavalry target.special=cataphract, 1",
        "type=light-cavalry target.type=heavy-cavalry target.special=cataphract, 1",
        "type=crossbows target.type=heavy-cavalry target.special=cataphract, 5/6",
        "type=staff-slings target.type=heavy-cavalry target.special=cataphract, 5/6",
        "type=artillery target.type=heavy-cavalry target.special=cataphract, 2/3"
    })
    void theChanceThatShootingMisses(String keys, String miss) {
        assertThat(Drills.odds(RULES, "shoot " + keys)).containsEntry("0", miss);
    }

    @Test
    void scythesNeedTheHigherDie() {
        assertThat(Drills.outcome(RULES, "scythes", 4, 3)).isEqualTo("breaks");
        assertThat(Drills.outcome(RULES, "scythes", 4, 4)).isEqualTo("thwarted");
        assertThat(Drills.odds(RULES, "scythes")).isEqualTo(Map.of("breaks", "5/12", "thwarted", "7/12"));
    }

    @ParameterizedTest
    @CsvSource({
        "regular, 2, stands",
        "regular, 3, half-move",
        "regular, 4, half-move",
        "regular, 5, obeys",
        "elite, 2, half-move",
        "elite, 4, obeys",
        "levy, 3, stands",
        "levy, 5, half-move",
        "levy, 6, obeys"
    })
    void commandGoesByGrade(String grade, int die, String result) {
        assertThat(Drills.outcome(RULES, "command type=cavalry grade=" + grade, die))
                .isEqualTo(result);
    }

    @ParameterizedTest
    @CsvSource({
        "rally type=cavalry, fails, 2/3",
        "rally type=cavalry general=true, fails, 1/2",
        "rally type=cavalry special=barbarian general=true, fails, 1",
        "rally type=heavy-cavalry special=cataphract, fails, 1",
        "bolt, own-side, 1/2",
        "general-lost, lost, 1/3",
        "initiative, tie, 1/6"
    })
    void singleDice(String command, String outcome, String chance) {
        assertThat(Drills.odds(RULES, command)).containsEntry(outcome, chance);
    }

    @Test
    void aNewTypeInheritsItsModelsSpecialRules() {
        Rulebook rules = Drills.house("""
                ruleset: hosts
                troops:
                  belly-bows: {like: crossbows, shots: 2}
                scythes:
                  modifiers:
                    open-order: {value: -2, when: {enemy.type: light-infantry}}
                """);
        assertThat(Drills.outcome(
                        rules, "shoot type=belly-bows target.type=heavy-cavalry target.special=cataphract", 6, 5))
                .isEqualTo("1");
        assertThat(Drills.outcome(rules, "scythes enemy.type=light-infantry", 5, 3))
                .isEqualTo("thwarted");
    }
}
