package acies.app.server;

import static org.assertj.core.api.Assertions.assertThat;

import acies.app.wire.Passage;
import acies.app.wire.Roll;
import acies.app.wire.SavedGame;
import acies.app.wire.Timeline;
import acies.app.wire.View;
import acies.record.journal.Audit;
import acies.record.library.Library;
import acies.record.save.SaveFile;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class AfterwardsTest {
    @TempDir
    Path data;

    @ParameterizedTest
    @MethodSource("acies.app.server.Client#scenarios")
    void everyRuleThatTheLogCitesOpens(String scenario) {
        try (Client client = new Client(data)) {
            View view = client.start(scenario, "drill", "rush");
            assertThat(view.log().stream()
                            .filter(entry -> entry.roll() != null)
                            .flatMap(entry -> entry.roll().lines().stream())
                            .map(Roll.Line::rule)
                            .filter(Objects::nonNull)
                            .distinct())
                    .isNotEmpty()
                    .allSatisfy(path -> assertThat(client.get(
                                            "games/" + view.id() + "/rule?path="
                                                    + URLEncoder.encode(path, StandardCharsets.UTF_8),
                                            Passage.class)
                                    .clauses())
                            .anyMatch(clause -> clause.path().equals(path)));
        }
    }

    @Test
    void aReplayShowsWhatWasSeenAndABranchLeavesItAlone() {
        try (Client client = new Client(data)) {
            List<View> seen = new ArrayList<>(List.of(client.start("marathon", "human", "rush")));
            while (seen.size() < 8) {
                seen.add(client.pass(seen.get(seen.size() - 1)));
            }
            String game = "games/" + seen.get(0).id();
            List<Timeline.Moment> moments =
                    client.get(game + "/replay", Timeline.class).moments();
            List<View> replay = moments.stream()
                    .map(moment -> client.get(game + "/replay/" + moment.entries(), View.class))
                    .toList();
            assertThat(replay)
                    .map(View::log)
                    .containsAll(seen.stream().map(View::log).toList());
            assertThat(replay.get(replay.size() - 1).pieces())
                    .isEqualTo(seen.get(7).pieces())
                    .isNotEqualTo(replay.get(0).pieces());
            client.refuses("GET", game + "/replay/0", "", 400, "run from 1");

            int half = moments.size() / 2;
            View branch = client.post(
                    game + "/branch", new Timeline.Branch(moments.get(half).entries(), "drill", "human"), View.class);
            assertThat(branch.prompt().side()).isEqualTo("b");
            assertThat(branch.log().get(replay.get(half).log().size()).text()).contains("fought again");
            assertThat(client.again(seen.get(0))).isEqualTo(seen.get(7));
            byte[] save = client.send("GET", "games/" + branch.id() + "/save", "")
                    .body()
                    .getBytes(StandardCharsets.UTF_8);
            assertThat(Audit.firstDifference(Library.standard(), SaveFile.decode(save)))
                    .isNull();
        }
    }

    @Test
    void anExportedGameIsImportedAndADamagedOneIsRefused() {
        try (Client client = new Client(data)) {
            View view = client.marching();
            String save = client.send("GET", "games/" + view.id() + "/save", "").body();
            View copy = client.post("saves", save, View.class);
            assertThat(copy.id()).isNotEqualTo(view.id());
            assertThat(client.pass(copy).log()).isEqualTo(client.pass(view).log());

            client.refuses("POST", "saves", save.substring(0, save.length() / 2), 400, "cut short");
            client.refuses("POST", "saves", save.replace("\"version\":1", "\"version\":9"), 400, "newer Acies");
            client.refuses("POST", "saves", save.replace("\"step\":\"", "\"step\":\"x"), 400, "unknown step");
            client.refuses("POST", "saves", save.replace("\"side\":\"a\",\"value\"", "\"value\""), 400, "damaged");
            assertThat(client.get("games", SavedGame[].class)).hasSize(2);
        }
    }
}
