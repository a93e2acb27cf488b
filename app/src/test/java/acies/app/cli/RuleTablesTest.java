package acies.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import acies.record.library.Library;
import acies.table.game.Ruleset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RuleTablesTest {
    static Stream<String> rulesets() {
        return Library.standard().rulesets().stream().map(Ruleset::id);
    }

    @ParameterizedTest
    @MethodSource("rulesets")
    void theManualHasTheTablesThatArePlayedBy(String id) {
        String page = "docs/rules/" + id + "-tables.md";
        assertThat(Path.of("..", page))
                .as("To bring it up to date, run: ./acies rules %s > %s", id, page)
                .usingCharset(StandardCharsets.UTF_8)
                .hasContent(Run.of("rules", id).succeeded().out());
    }

    @Test
    void houseRulesAreMarkedAndTheirTextStaysText(@TempDir Path folder) {
        Path rules = Run.file(folder, "house.yaml", """
                ruleset: spqr
                troops:
                  pike: {move: 2}
                close-combat:
                  modifiers:
                    steady: {value: 1, when: {grade: [trained, veteran]}, text: "<b>steady</b> | firm"}
                """);
        assertThat(Run.of("rules spqr --rules", rules).succeeded().out().replaceAll(" +", " "))
                .contains("| `steady` | 1 | \\<b\\>steady\\</b\\> \\| firm | grade: trained, veteran | house |")
                .containsPattern("`pike` .*\\| 2 \\(house\\) \\|");
    }
}
