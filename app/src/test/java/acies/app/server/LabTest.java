package acies.app.server;

import static org.assertj.core.api.Assertions.assertThat;

import acies.app.lab.wire.Draft;
import acies.app.lab.wire.ShelvedRules;
import acies.app.lab.wire.StudyEntry;
import acies.app.lab.wire.StudyView;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class LabTest {
    private static final String SHELF = "lab/house-rules";
    private static final String STUDIES = "lab/studies";
    private static final String CHARGE = "ruleset: spqr\nclose-combat: {modifiers: {charging: 1}}\n";

    @TempDir
    Path data;

    private static StudyEntry await(Client client, String id, Predicate<StudyEntry> wanted)
            throws InterruptedException {
        while (true) {
            StudyEntry entry =
                    client.get(STUDIES + "/" + id, StudyEntry.Progress.class).entry();
            if (wanted.test(entry)) {
                return entry;
            }
            assertThat(entry.problem()).isEmpty();
            Thread.sleep(30);
        }
    }

    private static StudyEntry.NewStudy study(String text) {
        return new StudyEntry.NewStudy(text, CHARGE, "");
    }

    @Test
    void aStudyLeavesTablesPlayingStopsAndGoesOnAfterARestart() throws InterruptedException {
        String id;
        int fought;
        try (Client client = new Client(data)) {
            id = client.post(
                            STUDIES,
                            study("{scenario: pharsalus, compare: (draft), battles: 400000}"),
                            StudyEntry.class)
                    .id();
            await(client, id, entry -> entry.fought() > 0);
            assertThat(client.start("marathon", "human", "drill").pieces()).isNotEmpty();
            StudyEntry stopped = client.post(STUDIES + "/" + id + "/stop", "{}", StudyEntry.class);
            assertThat(stopped.state()).isEqualTo("stopped");
            fought = stopped.fought();
        }
        try (Client client = new Client(data)) {
            assertThat(client.get(STUDIES, StudyEntry[].class)[0].fought()).isBetween(fought, fought + 1);
            client.post(STUDIES + "/" + id + "/resume", "{}", StudyEntry.class);
            await(client, id, entry -> entry.fought() > fought + 4);
            assertThat(client.send("GET", STUDIES + "/" + id + "/battles.csv", "")
                            .body())
                    .startsWith("battle,row,seed");
            client.refuses("POST", STUDIES + "/" + id + "/battles/799999", "{}", 400, "must be from 1");
            assertThat(client.send("DELETE", STUDIES + "/" + id, "").statusCode())
                    .isEqualTo(204);
            assertThat(data.resolve("studies")).isEmptyDirectory();
        }
    }

    @Test
    void theBattlesAreListedInPagesThatAgreeWithTheCsv() throws InterruptedException {
        try (Client client = new Client(data)) {
            String id = client.post(
                            STUDIES, study("{scenario: pharsalus, compare: (draft), battles: 10}"), StudyEntry.class)
                    .id();
            await(client, id, entry -> entry.state().equals("done"));
            String battles = STUDIES + "/" + id + "/battles";
            StudyEntry.Battles second = client.get(battles + "?from=12", StudyEntry.Battles.class);
            assertThat(second.count()).isEqualTo(20);
            assertThat(second.page())
                    .extracting(StudyView.Fought::number)
                    .containsExactly(13, 14, 15, 16, 17, 18, 19, 20);
            assertThat(client.get(battles + "?from=99", StudyEntry.Battles.class)
                            .page())
                    .isEmpty();
            List<Integer> won = client.send("GET", battles + ".csv", "")
                    .body()
                    .lines()
                    .filter(line -> line.matches("\\d+,House rules,.*,won,.*"))
                    .map(line -> Integer.valueOf(line.substring(0, line.indexOf(','))))
                    .toList();
            StudyEntry.Battles filtered = client.get(battles + "?row=1&end=won", StudyEntry.Battles.class);
            assertThat(filtered.count()).isPositive().isEqualTo(won.size());
            assertThat(filtered.page()).extracting(StudyView.Fought::number).isEqualTo(won);
            assertThat(client.post(battles + "/20", "{}", StudyEntry.Opened.class)
                            .game())
                    .isNotBlank();
        }
    }

    @Test
    void savedRulesAreNeverWrittenOverAndNoRequestNamesAFile() {
        try (Client client = new Client(data)) {
            Draft.Saving saving = new Draft.Saving(null, CHARGE + "title: ../Été");
            assertThat(client.post(SHELF, saving, ShelvedRules.class).name()).isEqualTo("ete");
            assertThat(client.post(SHELF, saving, ShelvedRules.class).name()).isEqualTo("ete-2");
            assertThat(client.get(SHELF + "?ruleset=spqr", ShelvedRules[].class))
                    .hasSize(2);
            assertThat(client.get(SHELF + "?ruleset=hosts", ShelvedRules[].class))
                    .isEmpty();

            client.refuses("POST", SHELF, new Draft.Saving("ete", "ruleset: spqr\nraly: 1"), 400, "line 2");
            assertThat(client.get(SHELF + "/ete", Draft.Saving.class).text()).isEqualTo(saving.text());
            client.refuses("POST", SHELF, new Draft.Saving("../x", CHARGE), 400, "unknown house rules");
            String outside = data.resolve("house-rules/ete.yaml").toString();
            client.refuses("POST", STUDIES, study("{scenario: pharsalus, compare: '" + outside + "'}"), 400, "unknown");
            client.refuses(
                    "POST", STUDIES, study("{scenario: '" + outside + "', compare: ete}"), 400, "unknown scenario");
            client.refuses("GET", STUDIES + "/none", "", 404, "no study");
            Draft.Edit edit = new Draft.Edit(List.of("rally", "need"), "many");
            client.refuses("POST", "lab/draft", new Draft.DraftRequest(CHARGE, edit), 400, "expected a number");
        }
    }
}
