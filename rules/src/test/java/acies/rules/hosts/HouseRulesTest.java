package acies.rules.hosts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import acies.bots.BotKind;
import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.play.Verdict;
import acies.record.file.Yaml;
import acies.record.library.Library;
import acies.record.library.Rulebook;
import acies.rules.suite.Drills;
import acies.rules.suite.RandomPlay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HouseRulesTest {
    private static Verdict fight(String rules, BotKind kind) {
        Library library = Library.standard();
        Node house = Yaml.parse("house.yaml", "ruleset: hosts\n" + rules);
        return RandomPlay.fight(
                        library.open(library.scenario("hosts-mirror"), house)
                                .stage(1)
                                .setup(),
                        kind,
                        1)
                .verdict();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "switches: {legion: false, barbarian: false, cataphract: false, scythes: false, light-infantry-pass: false}",
                "retreat: {foot: 0, mounted: 500, room: 500, trapped-hits: 20}",
                "troops: {heavy-infantry: {move: 0, dice: 0}, cavalry: {move: 500, dice: 12}, archers: {range: 500, shots: 0}}",
                "troops: {scythed-chariots: {move: 0, range: 9, shots: 3, moving-shots: 3}, cavalry: {scythes: true}, archers: {scythes: true}}",
                "bases: {width-mm: 5, depth-mm: 30, general-mm: 5}",
                "{movement: {manoeuvre-share: 1, keep-off: 12}, command: {range: 0}, shooting: {arc: 90, hits-on: 1}}",
                "{stamina: {modifiers: {cataphract: -1000}}, melee: {hits-on: 7}, victory: {breaks-at: 100, last-turn: 6}}"
            })
    void aBattleEndsUnderExtremeValues(String rules) {
        String block = rules.startsWith("{") ? Yaml.write(Yaml.parse("house.yaml", rules)) : rules;
        assertThat(List.of(fight(block, BotKind.RANDOM), fight(block, BotKind.RUSH)))
                .doesNotContainNull();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "initiative: {die: 1} | must be from 2",
                "stamina: {elite: 0} | must be from 1",
                "rulings: {by-infantry: never} | unknown value 'never'",
                "rally: {bans: {tired: {when: {moved: true}}}} | unknown key 'moved'"
            })
    void aValueThatCouldNotBePlayedIsRefusedWithItsLine(String rules, String reason) {
        assertThatThrownBy(() -> Drills.house("ruleset: hosts\n" + rules))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("line 2")
                .hasMessageContaining(reason);
    }

    @Test
    void theManualsExampleWorks() throws IOException {
        String page = Files.readString(Path.of("../docs/rules/hosts.md"));
        Rulebook rules = Drills.house(page.substring(page.indexOf("ruleset: hosts"), page.lastIndexOf("```")));
        assertThat(Drills.outcome(
                        rules, "melee a.type=heavy-cavalry a.charging=true a.uphill=true b.type=archers", 3, 3, 3, 1))
                .isEqualTo("3:0");
        assertThat(Drills.odds(rules, "rally type=elephants")).isEqualTo(Map.of("fails", "1"));
        assertThatThrownBy(() -> Drills.odds(rules, "melee a.type=burning-oxen b.type=archers"))
                .hasMessageContaining("fight no melee");
    }
}
