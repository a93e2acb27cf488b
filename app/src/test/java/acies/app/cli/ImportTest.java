package acies.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.VisibilityState;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class ImportTest {
    private static final List<String> CODES = List.of(
            "ARC BLV PAV SKM RBL HRD LFT LSP RDR WBD WRR HFT EFT SPR PIK BAD JCV HBW ECV KNT CAT CHT BTX ELE ART WWG"
                    .split(" "));
    private static final String HILL_MEN = """
            {"_id": "1", "id": "2", "name": "Hill men", "dateRanges": [{"startDate": -400, "endDate": -100}],
            \t"battleCardEntries": [{"battleCardCode": "FC", "note": null}], "allyOptions": [{}],
            \t"troopOptions": [
              {"min": 8, "max": 14, "description": "Warriors", "troopEntries": [{"troopTypeCode": "WBD"}],
               "dateRanges": [{"startDate": 0, "endDate": 0}]},
              {"min": 2, "max": 2, "description": "Youths with slings", "troopEntries": [{"troopTypeCode": "SKM"}]},
              {"min": 1, "max": 1, "description": "Champions", "troopEntries": [{"troopTypeCode": "BTX"}],
               "dateRanges": [{"startDate": -400, "endDate": -301}]},
              {"min": 1, "max": 1, "description": "Carts", "troopEntries": [{"troopTypeCode": "WWG"}]},
              {"min": 0, "max": 1, "description": "Monsters", "troopEntries": [{"troopTypeCode": "XYZ"}]}]}""";

    @TempDir
    Path folder;

    private Path workbook(String... sheets) throws IOException {
        Path file = folder.resolve("armies.xlsx");
        try (Workbook book = new Workbook(Files.newOutputStream(file), "test", "1.0")) {
            book.newWorksheet("Notes").value(0, 0, "To paint: the horse");
            for (String name : sheets) {
                Worksheet sheet = book.newWorksheet(name);
                sheet.setVisibilityState(name.equals("Old") ? VisibilityState.HIDDEN : VisibilityState.VISIBLE);
                sheet.value(0, 1, "My army");
                List<String> header = List.of("Type", "Name", "Bases", "Class", "Armoured");
                header.forEach(column -> sheet.value(2, 1 + header.indexOf(column), column));
                sheet.value(4, 1, "Close infantry");
                sheet.value(4, 2, "Ἱερὸς " + name);
                sheet.value(4, 3, 4.0);
                sheet.value(4, 4, name.equals("Wrong") ? "A0A" : "a8a");
                sheet.value(4, 5, true);
            }
        }
        return file;
    }

    @Test
    void aWorkbookGivesTheSameArmyAsCsv() throws IOException {
        Path csv = Run.file(folder, "a.csv", "name,type,class,bases,armoured\nἹερὸς Thebes,close-infantry,A8A,4,yes");
        assertThat(Run.json("muster hoplite", workbook("Old", "Thebes"))).isEqualTo(Run.json("muster hoplite", csv));
    }

    @Test
    void aWorkbookOfSeveralArmiesAsksWhich() throws IOException {
        Path file = workbook("Thebes", "Wrong");
        Run.of("muster hoplite", file).refused("choose one: Thebes, Wrong");
        Run.of("muster hoplite --sheet thebes", file).succeeded();
        Run.of("muster hoplite --sheet Wrong", file).refused("line 5", "fighting ability");
        Run.of("validate", file).refused("line 5");
    }

    @Test
    void aWorkbookThatCannotBeReadIsRefusedInWords() throws IOException {
        Run.of("muster hoplite", Run.file(folder, "old.xls", "something else"))
                .refused("save it again as .xlsx or CSV");
        Run.of("muster hoplite", workbook()).refused("no header row");
        Path huge = folder.resolve("huge.xlsx");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(huge))) {
            zip.putNextEntry(new ZipEntry("xl/sharedStrings.xml"));
            zip.write(new byte[33 << 20]);
        }
        Run.of("muster hoplite", huge).refused("limit of 32 MB");
        Run.of("muster hoplite spartan --save", folder.resolve("out.xlsx")).refused("as CSV");
    }

    @Test
    void everyTroopOptionIsAccountedFor() {
        Path file = Run.file(folder, "hill-men.json", HILL_MEN);
        JsonNode army = Run.json("muster spqr --seed 1", file);
        assertThat(army.get("imported").findValuesAsString("status"))
                .containsExactly("mapped", "mapped", "guessed", "refused", "refused");
        assertThat(army.get("imported").findValuesAsString("taken")).containsExactly("16", "3", "2", "0", "0");
        assertThat(army.get("units").findValuesAsString("type")).containsOnly("tribal-foot", "slingers", "chariots");
        assertThat(army.get("notes").toString()).contains("FC", "Allies");

        JsonNode later = Run.json("muster spqr --year -200", file);
        assertThat(later.get("imported").get(2).get("reason").asString()).contains("only 400 BC to 301 BC");
        assertThat(later.get("units").findValuesAsString("type")).doesNotContain("chariots");
        Run.of("muster spqr --year 50", file).refused("400 BC to 100 BC, not AD 50");
        Run.of("muster simon-tanks", file).refused("no troops for simon-tanks");
        Run.of("muster spqr", Run.file(folder, "cut.json", HILL_MEN.substring(0, 300)))
                .refused("line 5", "not valid JSON");
    }

    @ParameterizedTest
    @ValueSource(strings = {"spqr", "hosts", "simon-ancients", "hoplite"})
    void everyCodeAndWordHasItsMapping(String ruleset) {
        String options = Stream.of("Men", "Slings, bows, archers, javelins, crossbows, light legionaries")
                .flatMap(words -> CODES.stream()
                        .map(code -> "{\"min\": 0, \"max\": 1, \"description\": \"" + words
                                + "\", \"troopEntries\": [{\"troopTypeCode\": \"" + code + "\"}]}"))
                .collect(Collectors.joining(","));
        Path file = Run.file(
                folder,
                "all.json",
                "{\"battleCardEntries\": [{\"battleCardCode\": \"SC\"}], \"troopOptions\": [" + options + "]}");
        Path saved = folder.resolve("army.yaml");
        JsonNode imported =
                Run.json("muster", ruleset, file, "--seed", 1, "--save", saved).get("imported");
        assertThat(imported.findValuesAsString("reason"))
                .hasSize(2 * CODES.size())
                .noneMatch(reason -> reason.contains("unknown"));
        Run.of("validate", saved).succeeded();
    }

    @Test
    void aRolledArmyKeepsToTheCollection() {
        Path box = Run.file(folder, "box.yaml", """
                ruleset: hoplite
                owned:
                  - {type: Close Infantry, bases: 18}
                  - {type: open-infantry, weapon: javelin, bases: 2}
                """);
        for (int seed = 0; seed < 10; seed++) {
            Map<String, Integer> bases = new HashMap<>();
            for (JsonNode unit : Run.json("muster hoplite spartan --collection", box, "--seed", seed)
                    .get("units")) {
                bases.merge(
                        unit.get("type").asString() + " " + unit.get("weapon").asString(),
                        unit.get("bases").asInt(),
                        Integer::sum);
            }
            assertThat(bases).isEqualTo(Map.of("close-infantry none", 18, "open-infantry javelin", 2));
        }
        Run.of("muster hoplite spartan --collection", Run.file(folder, "bare.yaml", "owned: []"))
                .refused("no figures");
        Run.of("validate", Run.file(folder, "bad.yaml", "ruleset: hoplite\nowned: [{type: close-infantri, bases: 1}]"))
                .refused("line 2", "did you mean 'close-infantry'");
    }

    @Test
    void anArmyThatNoBattleWouldTakeIsRefused() {
        Path file = Run.file(folder, "kings.yaml", """
                leaders: [{name: Agis}, {name: Leonidas}]
                units: [{name: Spartiates, type: close-infantry, class: A9A, bases: 5}]
                """);
        Run.of("muster hoplite", file).refused("only one general");
    }
}
