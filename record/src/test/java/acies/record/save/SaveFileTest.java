package acies.record.save;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import acies.engine.data.BadInput;
import acies.engine.dice.Face;
import acies.engine.play.Verdict;
import acies.engine.state.Side;
import acies.record.journal.Happening;
import acies.record.journal.Journal;
import acies.record.journal.Journals;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SaveFileTest {
    private final Journal journal = Journals.wonByB();
    private final String json = new String(SaveFile.encode(journal), UTF_8);

    @TempDir
    Path folder;

    @Test
    void isWatchedWithoutItsRuleset() {
        Path file = folder.resolve("game.json");
        SaveFile.write(file, journal);
        Journal read = SaveFile.read(file);

        assertThat(read).isEqualTo(journal);
        assertThat(read.heading().seedNumber()).isEqualTo(Long.MAX_VALUE - 1);
        assertThat(read.turn()).isEqualTo(2);
        assertThat(read.verdict()).isEqualTo(new Verdict(Side.B, Verdict.Cause.GENERAL_LOST));
        assertThat(read.snapshot().cells()).containsOnlyKeys("a1.x", "battle.turn", "battle.result", "battle.cause");
        assertThat(folder.toFile().list()).containsExactly("game.json");
    }

    @Test
    void everyKeyOfVersionOneIsStillRead() throws IOException {
        try (var in = getClass().getResourceAsStream("version-1.json")) {
            Journal old = SaveFile.decode(in.readAllBytes());
            assertThat(old.verdict()).isEqualTo(new Verdict(Side.A, Verdict.Cause.BROKEN));
            assertThat(old.events())
                    .extracting(Happening::text)
                    .containsExactly("Spartans charge Thebans.", "Combat: Thebans rout.");
            assertThat(old.events().get(1).roll().lines().get(0).dice()).containsExactly(new Face(6, 5));
        }
    }

    @Test
    void namesWhatIsWrong() {
        refuses(json.replace("\"version\":1", "\"version\":2,\"novelty\":[]"), "version 2, from a newer Acies");
        refuses(json.substring(0, json.length() / 2), "cut short");
        refuses("", "expected a JSON object");
        refuses("null", "expected a JSON object");
        refuses("[1]", "expected a JSON object");
        refuses("{\"name\": 1}", "not a saved game");
        refuses("{\n!", "line 2");
        refuses("{\"a\":" + "[".repeat(1000), "nested too deeply");
        refuses(json.replaceFirst("\"dice\":\\[5],", ""), "'journal[1].dice' is missing");
        refuses(json.replaceFirst("\"dice\":\\[5]", "\"dice\":[null]"), "'journal[1].dice[0]' is missing");
        refuses(json.replaceFirst("\"dice\":\\[5]", "\"dice\":[\"five\"]"), "'journal[1].dice[0]' has the wrong kind");
        refuses(
                json.replaceFirst("\"amount\":0", "\"amount\":0,\"amuont\":0"),
                "unknown key 'journal[1].order.amuont'");
        refuses(json.replace("9223372036854775806", "lucky"), "the seed 'lucky'");
        refuses(json.replaceFirst("\"a1.x\":\"7\"", "\"a1.x\":\"8\""), "does not lead to its snapshot");
        refuses(json.replace("\"battle.result\":\"b\"", "\"battle.result\":\"c\""), "battle.result");
    }

    @Test
    void tooManyValuesAreRefusedBeforeAnyIsBuilt() {
        String list = "[" + "0,".repeat(90_000) + "0]";
        refuses(
                json.replace("\"game\":{", "\"game\":{\"x\":[" + list + "," + list + "," + list + "],"),
                "at most 250,000 values in its rules and scenario");
        refuses(json.replace("\"dice\":[5]", "\"dice\":[" + "5,".repeat(100_000) + "5]"), "at most 100,000 values");
        String large = json.replace("\"dice\":[5]", "\"dice\":" + list);
        assertThat(SaveFile.decode(large.getBytes(UTF_8)).turn()).isEqualTo(2);
    }

    @Test
    void anyChangedByteIsReadOrRefused() {
        Random random = new Random(1);
        int refused = 0;
        for (int i = 0; i < 3000; i++) {
            byte[] bytes = json.getBytes(UTF_8);
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(256);
            try {
                assertThat(SaveFile.decode(bytes).turn()).isEqualTo(2);
            } catch (BadInput refusal) {
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(2000);
    }

    @Test
    void aFileThatCannotBeWrittenIsNamed() {
        Path lost = folder.resolve("nowhere/game.json");
        assertThatThrownBy(() -> SaveFile.write(lost, journal))
                .hasMessage(lost + ": cannot be written: there is no such folder");
        assertThatThrownBy(() -> SaveFile.write(folder, journal)).hasMessageContaining("not an ordinary file");
        assertThat(folder).isEmptyDirectory();
    }

    private static void refuses(String text, String cause) {
        assertThatThrownBy(() -> SaveFile.decode(text.getBytes(UTF_8)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(cause);
    }
}
