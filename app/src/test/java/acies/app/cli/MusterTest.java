package acies.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import acies.record.library.Library;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class MusterTest {
    private static final String CLEAN = """
            name,type,class,bases,armoured,shield,weapon
            Sacred Band,close-infantry,A8A,4,yes,yes,
            Béotiens à pied,close-infantry,C6C,6,no,yes,
            Rhodians,open-infantry,B2B3,2,no,no,sling
            """;

    @TempDir
    Path folder;

    private JsonNode muster(String text) {
        return Run.json("muster hoplite", Run.file(folder, "army.csv", text));
    }

    static Stream<String> lists() {
        Library library = Library.standard();
        return library.rulesets().stream()
                .flatMap(ruleset -> library.armies(ruleset.id()).stream().map(id -> ruleset.id() + " " + id));
    }

    @ParameterizedTest
    @MethodSource("lists")
    void everyListIsSavedAndReadBackTheSame(String list) {
        String ruleset = list.substring(0, list.indexOf(' '));
        for (String name : List.of("army.csv", "army.yaml")) {
            Path file = folder.resolve(name);
            ObjectNode rolled = (ObjectNode) Run.json("muster " + list + " --seed 3 --save", file);
            assertThat(Run.json("muster", ruleset, file)).isEqualTo(rolled.putNull("seed"));
            assertThat(Run.json("validate", file).get("ruleset").asString()).isEqualTo(ruleset);
        }
    }

    @Test
    void aCleanSheetGivesItsUnits() {
        JsonNode army = muster(CLEAN);
        assertThat(army.get("bases").asInt()).isEqualTo(12);
        assertThat(army.get("units").findValuesAsString("class")).containsExactly("A8A", "C6C", "B2B3");
        assertThat(army.get("units").get(0).get("armoured").booleanValue()).isTrue();
        assertThat(army.get("units").get(1).get("bases").intValue()).isEqualTo(6);
    }

    static Stream<String> variants() {
        return Stream.of(
                CLEAN.replace(',', ';'),
                CLEAN.replace(',', '\t'),
                CLEAN.replace(",", " | "),
                CLEAN.replace(",", " ,\u00a0"),
                CLEAN.replace("\n", "\r\n"),
                CLEAN.replace("\n", "\r"),
                CLEAN.replace("\n", ",,\n,,,\n\n"),
                CLEAN.replace(",\n", "\n").strip(),
                CLEAN.replace('-', ' ')
                        .replace("yes", "X")
                        .replace(",no", ",FALSE")
                        .replace("A8A", "a8a"),
                CLEAN.replaceAll("[^,\n]+", "\"$0\""),
                CLEAN.replaceAll("(?m)^([^,]*),(.*)$", "$2,$1"),
                CLEAN.replace("name,type", "NAME,Type").replace(",4,", ",4.0,"),
                CLEAN.replace("weapon", "weapon,Notes").replace("sling", "sling,\"painted,\nbut not based\""),
                CLEAN.replace("yes", "x").replace(",no", ","),
                CLEAN + "Total,,,12",
                CLEAN.replace("weapon", "weapon,#Points").replace("sling", "sling,40"),
                "sep=;\n" + CLEAN.replace(',', ';'),
                "\ufeff\"Thebes, 371 BC\";;\n;;\n" + CLEAN.replace(',', ';'),
                CLEAN + "# to paint\n" + CLEAN.lines().findFirst().orElseThrow());
    }

    @ParameterizedTest
    @MethodSource("variants")
    void aSheetAsPeopleSaveItGivesTheSameArmy(String text) {
        assertThat(muster(text)).isEqualTo(muster(CLEAN));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
    void anotherEncodingGivesTheSameArmy(String encoding) throws IOException {
        Path file = Files.writeString(folder.resolve("other.csv"), CLEAN, Charset.forName(encoding));
        assertThat(Run.json("muster hoplite", file)).isEqualTo(muster(CLEAN));
    }

    @Test
    void allFaultsAreToldAtOnceWithTheirLines() {
        Path file = Run.file(folder, "wrong.csv", """
                Thebes

                name,type,class,bases,armored
                "Sacred
                Band",close-infantry,A0A,4,yes

                Line,close-infantri,C6C,many,no
                Horse,close-cavalry,C2C,2,no,stray
                """);
        for (String command : List.of("muster hoplite --json", "validate --json")) {
            JsonNode errors = Run.of(command, file)
                    .refused("did you mean 'armoured'", "did you mean 'close-infantry'", "'many'", "has no heading")
                    .json()
                    .get("errors");
            assertThat(errors.findValuesAsString("line")).containsExactly("3", "4", "7", "7", "8");
        }
    }

    @Test
    void noRowIsDroppedInSilence() {
        refused("Cretans,open-infantry,B2B3,2\n" + CLEAN, "line 1: this row stands above the header");
        refused(CLEAN.replace("Rhodians", "\"Rhodians"), "line 4: a quotation mark");
        refused(CLEAN.replace("weapon", "bases"), "the column 'bases' is given twice");
        refused(CLEAN.substring(CLEAN.indexOf('\n')), "no header row");
        refused(CLEAN.substring(0, CLEAN.indexOf('\n')), "no units");
        refused("", "the file is empty");
        refused(CLEAN + "More,close-infantry,C6C,6,no,yes,\n".repeat(1000), "at most 1000");
    }

    @Test
    void aMissingColumnIsToldOnce() {
        Run run = Run.of("muster hoplite", Run.file(folder, "a.csv", CLEAN.replaceAll(",(class|[A-C]\\d\\w+)", "")));
        assertThat(run.refused("line 1: the column 'class' is missing").err().lines())
                .hasSize(1);
    }

    private void refused(String text, String cause) {
        Run.of("muster hoplite", Run.file(folder, "wrong.csv", text)).refused(cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "=1+1",
                "+A1",
                "-A1",
                "@SUM(A1)",
                "'=1",
                "a, \"b\"; c",
                "# 1",
                "null",
                "~",
                "no",
                "007",
                "a: b",
                "Ἱερὸς Λόχος"
            })
    void anyNameSurvivesBothFormatsAndIsNeverAFormula(String name) throws IOException {
        Path csv = folder.resolve("saved.csv");
        Path yaml = folder.resolve("saved.yaml");
        Path source = Run.file(
                folder,
                "source.yaml",
                String.format(
                        Locale.ROOT,
                        "name: '%1$s'\nunits: [{name: '%1$s', type: close-infantry, class: A8A, bases: 4}]",
                        name.replace("'", "''")));
        Run.of("muster hoplite", source, "--save", csv).succeeded();
        Run.of("muster hoplite", csv, "--save", yaml).succeeded();
        assertThat(Run.json("muster hoplite", yaml).findValuesAsString("name")).containsExactly(name, name);
        assertThat(Files.readString(csv)).doesNotContainPattern("(?m)(^|,)\"?[=+@-]");
    }

    @Test
    void theSizeIsTheNumberOfDraws() {
        assertThat(Run.json("muster spqr gallic --size 500 --wild").get("bases").asInt())
                .isEqualTo(500);
    }
}
