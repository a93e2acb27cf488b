package acies.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class LabCommandsTest {
    private static final String CHARGE = "ruleset: spqr\nclose-combat:\n  modifiers:\n    charging: 1\n";

    @TempDir
    Path folder;

    @Test
    void aMatchStopsAtTheSameGameOnAnyThreads() {
        String match = "match spqr-mirror hosts --bots random,drill --target 0.75 --seed 1 --threads ";
        JsonNode one = Run.json(match + 1).get("matches");
        JsonNode four = Run.json(match + 4).get("matches");
        for (int i = 0; i < 2; i++) {
            assertThat(one.get(i).get("finding").asString()).isEqualTo("missed");
            assertThat(one.get(i).get("games").asInt()).isLessThan(30).isEven();
            assertThat(four.get(i).get("share")).isEqualTo(one.get(i).get("share"));
        }
        assertThat(Run.json("match spqr-mirror --bots drill,drill -n 10")
                        .at("/matches/0/wins")
                        .asInt())
                .as("a bot against itself wins one game of each pair at most")
                .isBetween(1, 5);
        Run.of("match spqr --bots drill").refused("two names");
        Run.of("match spqr --bots drill,rush --target 75").refused("--target", "0.99");
    }

    @Test
    void aComparisonWritesItsReportAndAnyRowReplays() throws IOException {
        Path rules = Run.file(folder, "charge.yaml", CHARGE + "title: <script>=Our rule");
        Path csv = folder.resolve("battles.csv");
        Path html = folder.resolve("report.html");
        JsonNode answer = Run.json("compare pharsalus -n 6", rules, "--csv", csv, "--html", html);
        assertThat(answer.get("fought").asInt()).isEqualTo(12);
        assertThat(answer.at("/changes/0/after").asString()).isEqualTo("1");
        assertThat(html)
                .content()
                .contains(
                        "<svg",
                        "&lt;script&gt;=Our rule",
                        answer.at("/sentences/0").asString())
                .doesNotContain("<script", "src=", "href=");

        List<String> rows = Files.readAllLines(csv);
        assertThat(rows).hasSize(13);
        Path save = folder.resolve("battle.json");
        Run.json("compare pharsalus -n 6 --replay 8 --rules", rules, "--save", save);
        assertThat(rows.get(8))
                .endsWith(Run.json("replay --audit", save).get("signature").asString());

        Run.of("compare pharsalus", rules, "--csv", rules).refused("this command reads it");
        Run.of("compare marathon", rules).refused("are for 'spqr', not 'hoplite'");
        assertThat(rules).content().startsWith(CHARGE);
    }

    @Test
    void aStudyFindsItsFilesBesideItAndGoesOnFromWhatWasKept() {
        Run.file(folder, "charge.yaml", CHARGE);
        Run.file(folder, "mine.csv", "name,type,bases\nFirst,legionaries,12\nHorse,cavalry,4\n");
        Path study = Run.file(folder, "cup.yaml", "rules: charge.yaml\ntournament: [mine.csv, gallic]\nbattles: 4");
        Run.of("validate", study).succeeded();
        Path kept = folder.resolve("kept.jsonl");
        assertThat(Run.json("sweep", study, "--keep", kept).get("ranking")).hasSize(2);
        assertThat(Run.of("sweep", study, "--keep", kept).succeeded().out()).contains("4 battles came from");
        Run.of("validate", Run.file(folder, "bad.yaml", "ruleset: spqr\ntournament: [galic, german]"))
                .refused("line 2", "did you mean 'gallic'");
    }

    @Test
    void aRuleIsFoundAndChangedWithoutAnEditor() throws IOException {
        assertThat(Run.of("rules spqr the charge").succeeded().out())
                .containsPattern("close-combat.modifiers.charging +2 +printed +charging into contact")
                .doesNotContain("rally");
        Path file = folder.resolve("charge.yaml");
        Run.of("amend spqr", file, "close-combat.modifiers.charging=1").succeeded();
        assertThat(file).content().isEqualTo(CHARGE);

        Files.writeString(file, "# Club night\r\n" + CHARGE.replace("\n", "\r\n"));
        JsonNode changes = Run.json(
                        "amend spqr", file, "troops.pike.close-defence=1", "close-combat.modifiers.charging=")
                .get("changes");
        assertThat(changes.findValuesAsString("path")).containsExactly("troops.pike.close-defence");
        String kept = Files.readString(file);
        assertThat(kept).startsWith("# Club night");

        Run.of("amend spqr", file, "troops.pike.move=2", "close-combat.modifers.charging=1")
                .refused("did you mean 'modifiers'");
        Run.of("amend spqr", file, "close-combat.modifers.charging=").refused("did you mean 'modifiers'");
        Run.of("amend spqr", file, "troops.pike.move=fast").refused("troops.pike.move", "'fast'");
        Run.of("amend spqr", file, "troops.pike.move").refused("KEY=VALUE");
        Run.of("amend hosts", file, "title=x").refused("charge.yaml", "are for 'spqr'");
        assertThat(file).content().isEqualTo(kept);
    }

    @Test
    void oddsShowWhatHouseRulesChange() {
        Path rules = Run.file(folder, "charge.yaml", CHARGE);
        JsonNode odds =
                Run.json("odds spqr melee a.type=tribal-foot a.charging=true b.type=legionaries --rules", rules);
        assertThat(odds.at("/outcomes/0/p").asString()).isEqualTo("1/36");
        assertThat(odds.at("/before/outcomes/0/p").asString()).isEqualTo("1/12");
        assertThat(Run.json("odds spqr melee a.type=tribal-foot b.type=legionaries --to-finish")
                        .get("method")
                        .asString())
                .isEqualTo("exact");
        assertThat(Run.of("heatmap spqr a.charging=true --rules", rules)
                        .succeeded()
                        .out())
                .containsPattern("tribal-foot +42 ")
                .containsPattern("tribal-foot +-17 ");
        Run.of("heatmap spqr rally").refused("choose from");
        Run.of("heatmap spqr a.chargin=true").refused("did you mean 'a.charging'");
    }

    @Test
    void workedExamplesAreChecked() {
        String examples = CHARGE + """
                examples:
                  - procedure: melee
                    situation: {a.type: tribal-foot, a.charging: true, b.type: legionaries}
                    dice: [3, 3]
                    outcome: hold
                    odds: {b-routs: 1/36, hold: 41.7%}
                """;
        Run.of("validate", Run.file(folder, "good.yaml", examples)).succeeded();
        Run.of("validate", Run.file(folder, "bad.yaml", examples.replace("charging: 1", "charging: 2")))
                .refused("line 9", "give 'b-recoils-1', not 'hold'");
        Run.of(
                        "validate",
                        Run.file(
                                folder,
                                "bad.yaml",
                                examples.replace("41.7", "41.6").replace("1/36", "1/35")))
                .refused("line 10", "'41.7%'", "'1/36'");
    }
}
