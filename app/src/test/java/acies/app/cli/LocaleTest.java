package acies.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import acies.record.library.Library;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each locale has a JVM of its own, since rule data that was read under another would hide a fault. */
class LocaleTest {
    private static final String GREEK = "Ἱερὸς Λόχος";
    private static final String ACCENTED = "İzmirli éclaireurs";

    private static final String SCENARIO = """
            RULESET: HOPLITE
            TITLE: Λεῦκτρα
            SIDES:
              A:
                UNITS: [{NAME: %s, TYPE: CLOSE INFANTRY, CLASS: A8A, BASES: 4, AT: [36.5, 20.25]}]
              B:
                UNITS: [{NAME: %s, TYPE: NORMAL INFANTRY, CLASS: C4C, BASES: 3, AT: [36.5, 27.5]}]
            """.formatted(GREEK, ACCENTED);

    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        Files.writeString(folder.resolve("transcript"), transcript(folder));
    }

    private static String transcript(Path folder) throws IOException {
        Path save = folder.resolve("save.json");
        Path csv = folder.resolve("battles.csv");
        Path army = folder.resolve("army.csv");
        List<Run> runs = new ArrayList<>(List.of(
                Run.of("battle --seed 1 --bots RUSH", Run.file(folder, "s.yaml", SCENARIO), "--save", save),
                Run.of("replay --audit --working", save),
                Run.of("odds SPQR MELEE A.TYPE=TRIBAL-FOOT B.TYPE=LEGIONARIES FIRST-ROUND=TRUE"),
                Run.of("muster hoplite THRACIAN --seed 1 --save", army),
                Run.of("muster hoplite", army),
                Run.of("simulate marathon -n 2 --seed 1 --bots DRILL --csv", csv)));
        Library.standard().rulesets().forEach(ruleset -> {
            runs.add(Run.of("battle --seed 1 --working", ruleset.id() + "-mirror"));
            runs.add(Run.of("rules", ruleset.id()));
        });
        StringBuilder text = new StringBuilder(Files.readString(csv) + Files.readString(save));
        runs.forEach(run -> text.append(run.succeeded().out().replaceAll("\\d+\\.\\d+ s\\R", "")));
        return text.toString();
    }

    @ParameterizedTest
    @CsvSource({"tr, TR, windows-1254", "de, DE, windows-1252"})
    void resultsAndNamesAreTheSameEverywhere(String language, String country, String encoding, @TempDir Path folder)
            throws IOException, InterruptedException {
        Process other = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Duser.language=" + language,
                        "-Duser.country=" + country,
                        "-Dfile.encoding=" + encoding,
                        "-cp",
                        System.getProperty("java.class.path"),
                        LocaleTest.class.getName(),
                        folder.toString())
                .redirectErrorStream(true)
                .start();
        String said = new String(other.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(other.waitFor()).as(said).isZero();
        assertThat(Files.readAllLines(folder.resolve("transcript")))
                .isEqualTo(transcript(folder).lines().toList());
        assertThat(Run.of("replay --story", folder.resolve("save.json")).out()).contains("Λεῦκτρα", GREEK, ACCENTED);
    }
}
