package acies.spark;

import static org.assertj.core.api.Assertions.assertThat;

import acies.lab.study.Ledger;
import acies.lab.study.StudyFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.apache.spark.SparkConf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SparkSweepTest {
    @TempDir
    Path folder;

    private final ByteArrayOutputStream said = new ByteArrayOutputStream();

    private int submit(Path study, Path battles) {
        SparkConf settings = new SparkConf()
                .setMaster("local[2]")
                .set("spark.ui.enabled", "false")
                .set("spark.log.level", "WARN")
                .set("spark.driver.host", "127.0.0.1");
        PrintStream out = new PrintStream(said, true, StandardCharsets.UTF_8);
        return SparkSweep.run(settings, out, out, study.toString(), battles.toString());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{ruleset: hosts, tournament: [roman, gallic, han], battles: 16}",
                "{scenario: pharsalus, compare: rout.yaml, battles: 2000, stop-early: true}",
                "{scenario: spqr-mirror, bots: [drill, rush], vary: {key: rally.need, values: [2, 6]}, battles: 20}"
            })
    void aClusterWritesJustWhatALocalRunDoesEvenWhenItIsResumed(String text) throws IOException {
        Files.writeString(folder.resolve("rout.yaml"), "ruleset: spqr\narmy-morale: {nightfall: 1}");
        Path study = Files.writeString(folder.resolve("study.yaml"), text);
        Path local = folder.resolve("local.jsonl");
        try (Ledger ledger = Ledger.open(local, StudyFile.read(study))) {
            ledger.run(2, () -> {});
        }
        byte[] whole = Files.readAllBytes(local);

        Path remote = folder.resolve("spark.jsonl");
        assertThat(submit(study, remote)).isZero();
        assertThat(remote).hasBinaryContent(whole);

        Files.write(remote, Arrays.copyOf(whole, whole.length - 500));
        assertThat(submit(study, remote)).isZero();
        assertThat(remote).hasBinaryContent(whole);
    }

    @Test
    void aWrongStudyIsRefusedWithItsLine() throws IOException {
        Path study = Files.writeString(folder.resolve("study.yaml"), "ruleset: hosts\ntournamnet: all");
        assertThat(submit(study, folder.resolve("spark.jsonl"))).isEqualTo(2);
        assertThat(said.toString(StandardCharsets.UTF_8)).contains("line 2", "did you mean 'tournament'");
    }
}
