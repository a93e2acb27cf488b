package acies.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

class BattleCommandsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"hoplite", "spqr", "hosts", "simon-ancients", "simon-tanks"})
    void aRowOfABatchIsFoughtAgainSavedReplayedAndAudited(String ruleset) throws IOException {
        String scenario = ruleset + "-mirror";
        Path csv = folder.resolve("battles.csv");
        Path save = folder.resolve("save.json");
        JsonNode batch = Run.json("simulate -n 3 --bots drill,rush", scenario, "--csv", csv);
        List<String> rows = Files.readAllLines(csv);
        assertThat(rows).hasSize(4);
        assertThat(batch.get("wins").valueStream().mapToInt(JsonNode::asInt).sum())
                .isEqualTo(3);

        List<String> row = List.of(rows.get(3).split(",", -1));
        JsonNode battle = Run.json("battle --story --bots drill,rush", scenario, "--seed", row.get(1), "--save", save);
        assertThat(List.of("winner", "turns", "signature"))
                .map(key -> battle.get(key).asString())
                .as("seed " + row.get(1))
                .containsExactly(row.get(2), row.get(4), row.get(9));
        assertThat(Run.json("replay --story", save)).isEqualTo(battle);
        assertThat(Run.json("replay --audit", save).get("audit").asString()).isEqualTo("passed");
        assertThat(Run.json("validate", save).get("kind").asString()).isEqualTo("save");
    }

    @Test
    void oneBotPlaysBothSidesAndThePickedSeedRepeats() {
        JsonNode battle = Run.json("battle marathon --bots rush");
        assertThat(Run.json("battle marathon --bots rush,rush --seed", battle.get("seed")))
                .isEqualTo(battle);
    }

    @Test
    void theWorkingTellsEachRollsDice() {
        assertThat(Run.of("battle marathon --seed 1 --working").succeeded().out())
                .contains("Turn 1", "printed", "seed 1")
                .containsPattern("\\[[1-6]]");
    }

    @Test
    void houseRulesReachBatchesAndSaves() {
        Path rules = Run.file(folder, "short.yaml", "ruleset: hoplite\nvictory: {nightfall: 1}\n");
        JsonNode batch = Run.json("simulate marathon -n 4 --bots hold --rules", rules);
        assertThat(batch.get("nightfall").asInt()).isEqualTo(4);
        assertThat(batch.get("meanTurns").asDouble()).isEqualTo(1);

        Path save = folder.resolve("save.json");
        Run.of("battle marathon --rules", rules, "--save", save).succeeded();
        assertThat(Run.json("replay --audit", save).get("turns").asInt()).isEqualTo(1);
    }

    @Test
    void anAlteredDieIsWatchedButFailsTheAudit() throws IOException {
        Path save = folder.resolve("save.json");
        Run.of("battle marathon --seed 1 --save", save).succeeded();
        JsonNode whole = new Run(0, Files.readString(save), "").json();
        ArrayNode dice = (ArrayNode) whole.get("journal")
                .valueStream()
                .map(entry -> entry.get("dice"))
                .filter(faces -> !faces.isEmpty())
                .findFirst()
                .orElseThrow();
        dice.set(0, dice.get(0).asInt() % 6 + 1);
        Files.writeString(save, whole.toString());
        Run.of("replay", save).succeeded();
        Run.of("replay --audit", save).refused("die 1");
    }

    @Test
    void theThreadCountChangesNothing() {
        ObjectNode one = (ObjectNode) Run.json("simulate marathon -n 12 --seed 5 --threads 1");
        ObjectNode three = (ObjectNode) Run.json("simulate marathon -n 12 --seed 5 --threads 3");
        assertThat(one.remove("seconds").asDouble()).isPositive();
        three.remove("seconds");
        assertThat(three).isEqualTo(one);
        assertThat(Run.json("simulate marathon -n 12 --seed 6").get("signature"))
                .isNotEqualTo(one.get("signature"));
    }
}
