package acies.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class ValidateTest {
    @TempDir
    Path folder;

    private List<String> lines(String name, String text, String... causes) {
        JsonNode report = Run.of("validate --json", Run.file(folder, name, text))
                .refused(causes)
                .json();
        return report.get("errors").findValuesAsString("line");
    }

    @Test
    void everyBuiltInFileIsKnownForWhatItIs() throws IOException {
        Map<String, String> kinds = Map.of("scenarios", "scenario", "armies", "army-list");
        try (Stream<Path> files = Files.walk(Path.of("../rules/src/main/resources/acies/data"))) {
            List<Path> all =
                    files.filter(file -> kinds.containsKey(folderOf(file))).toList();
            assertThat(all)
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(
                                    Run.json("validate", file).get("kind").asString())
                            .isEqualTo(kinds.get(folderOf(file))));
        }
    }

    private static String folderOf(Path file) {
        return file.getParent().getFileName().toString();
    }

    @Test
    void houseRulesAreToldTheirMisspeltKeysAndGaps() {
        assertThat(lines("a.yaml", """
                ruleset: spqr
                close-combat:
                  modifiers:
                    chargin: 1
                    veteran: lots
                """, "did you mean 'charging'", "expected a number"))
                .containsExactly("4", "5");
        assertThat(lines("b.yaml", """
                ruleset: spqr
                close-combat:
                  outcomes:
                    0-2: hold
                    4+: routs
                """, "no row for 3")).containsExactly("5");
    }

    @Test
    void everyOptionOfAListIsChecked() {
        assertThat(lines("list.yaml", """
                ruleset: hoplite
                name: Argives
                troops:
                  - {name: Hoplites, type: close-infantry, class: C6C, bases: 5}
                  - {name: Picked, type: close-infantry, bases: 5, class: [B7B, B7B, B0B], max: 1}
                """, "class")).containsExactly("5");
    }

    @Test
    void aScenarioWithItsMainKeyMisspeltIsStillAScenario() {
        lines("scenario.yaml", "ruleset: hoplite\ntitle: T\nsummary: S\nside: {}\n", "'sides' is missing");
    }

    @Test
    void anArmyIsCheckedUnderTheHouseRulesThatItNeeds() {
        Path rules = Run.file(folder, "house.yaml", "ruleset: spqr\ntroops: {camels: {like: cavalry}}\n");
        Path army = Run.file(folder, "army.csv", "name,type,bases,grade\nDromedarii,camels,2,raw\n");
        Run.of("validate", army).refused("line 2", "camels");
        Run.of("validate", army, "--rules", rules).succeeded();
    }

    @Test
    void whatIsNoFileOfOursIsRefusedInWords() throws IOException {
        lines("empty.yaml", "", "the file is empty");
        lines("prose.yaml", "Once upon a time", "expected keys");
        lines("broken.yaml", "ruleset: [spqr", "not valid YAML");
        Run.of("validate", folder).refused("cannot be read");
        Path save = folder.resolve("save.json");
        Run.of("battle marathon --save", save).succeeded();
        Files.write(save, Arrays.copyOf(Files.readAllBytes(save), 5000));
        Run.of("validate", save).refused("damaged save");
    }
}
