package acies.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import acies.engine.data.RuleData;
import acies.record.library.Library;
import acies.table.game.Ruleset;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PrintTest {
    static final String GREEK = "Ἱερὸς Λόχος";
    static final String AWKWARD = "İzmirli <i>éclaireurs</i> & co";
    static final String SCENARIO = """
            ruleset: hoplite
            title: Λεῦκτρα
            victory: {objectives: [{kind: hold, name: the spring, at: [10, 24], radius: 3, turns: 2}]}
            sides:
              a:
                units: [{name: %s, type: close-infantry, class: A8A, bases: 4, at: [36, 20]}]
              b:
                units:
                  - {name: "%s", type: normal-infantry, class: D2D, bases: 3, at: [36, 27]}
                  - {name: "Late\\u0007comers", type: normal-infantry, class: D2D, bases: 1, at: [66, 44], arrives: 90}
            """.formatted(GREEK, AWKWARD);

    @TempDir
    Path folder;

    static Stream<String> rulesets() {
        return Library.standard().rulesets().stream().map(Ruleset::id);
    }

    private Pdf print(String line, Object... more) throws IOException {
        Path file = folder.resolve("out.pdf");
        Run.of(
                        ("print " + line).strip(),
                        Stream.concat(Stream.of(more), Stream.of("-o", file)).toArray())
                .succeeded();
        Pdf pdf = Pdf.read(file);
        assertThat(pdf.overhang()).as("mm cut off at the right").isLessThan(0.5);
        assertThat(pdf.text()).doesNotContain("□", "{");
        return pdf;
    }

    @ParameterizedTest
    @MethodSource("rulesets")
    void aQuickReferenceFitsTwoPagesOfEitherPaperAndHasEveryModifier(String ruleset) throws IOException {
        for (String paper : List.of("a4", "letter")) {
            Pdf pdf = print(ruleset + " --paper " + paper);
            assertThat(pdf.width()).isEqualTo(paper.equals("a4") ? 210 : 216);
            assertThat(pdf.pages()).isBetween(1, 2);
            assertThat(pdf.text()).contains("Sequence of play", "Unofficial").doesNotContain("House rules in force");
            assertThat(pdf.text().replace(" ", ""))
                    .contains(modifiers(RuleData.of(
                                    Library.standard().rulebook(ruleset).data()))
                            .toList());
        }
    }

    private static Stream<String> modifiers(RuleData section) {
        if (section.id().equals("modifiers")) {
            return section.entries().values().stream()
                    .filter(each -> each.integer() != 0)
                    .map(each -> (each.integer() > 0 ? "+" : "−")
                            + Math.abs(each.integer())
                            + each.rule().text().replace(" ", ""));
        }
        return section.value().isMap()
                ? section.entries().values().stream().flatMap(PrintTest::modifiers)
                : Stream.of();
    }

    @Test
    void houseRulesAreAppliedAndMarked() throws IOException {
        Path house = Run.file(folder, "house.yaml", """
                ruleset: spqr
                troops:
                  camels: {like: cavalry, text: Camelry, move: 2.5}
                rally: {need: 5}
                close-combat:
                  modifiers:
                    charging: 1
                    smell: {value: 2, when: {type: camels}}
                """);
        Pdf pdf = print("spqr --rules", house);
        assertThat(pdf.pages()).isEqualTo(2);
        assertThat(pdf.text())
                .contains("with 4 house rules", "charging: 1 (was 2)", "camels: new, like cavalry", "Camelry (H)")
                .contains("+1 charging into contact (H)", "+2 smell when type is camels (H)", "5 (H)");
        assertThat(print("", house).text()).isEqualTo(pdf.text());
    }

    @ParameterizedTest
    @MethodSource("rulesets")
    void anArmyHasALabelForEveryBase(String ruleset) throws IOException {
        String army = ruleset + " " + Library.standard().armies(ruleset).get(0) + " --seed 3";
        String labels = print(army + " --sheets labels").text();
        String roster = print(army + " --sheets roster").text();
        Run.json("muster " + army).get("units").forEach(unit -> {
            String name = unit.get("name").asString();
            assertThat(labels.split(Pattern.quote(name), -1).length - 1)
                    .as(name)
                    .isGreaterThanOrEqualTo(unit.get("bases").asInt());
            assertThat(roster).contains(name, "seed 3");
        });
    }

    @Test
    void aDataSheetHasTheBoxesOfItsRules() throws IOException {
        Path house = Run.file(folder, "house.yaml", "{ruleset: simon-ancients, sheet: {step: 10}}");
        assertThat(print("lechaeum --sheets roster --rules", house).text()).contains("Survivability 80 70 60 50");
    }

    @Test
    void namesArePrintedAsTheyWereWritten() throws IOException {
        Path scenario = Run.file(folder, "s.yaml", SCENARIO);
        for (String sheet : List.of("briefing", "roster", "labels")) {
            assertThat(print("--sheets " + sheet, scenario).text()).as(sheet).contains("Λεῦκτρα", GREEK, AWKWARD);
        }
        assertThat(print("--sheets briefing", scenario).text())
                .contains("4 36, 20", "turn 90", "holding the spring for 2 turns");
    }

    @Test
    void badInputWritesNothing() throws IOException {
        Path out = folder.resolve("out.pdf");
        Run.of("print maraton -o", out).refused("did you mean 'marathon'");
        Run.of("print spqr --paper a5 -o", out).refused("paper", "a5");
        Run.of("print spqr --sheets roster -o", out).refused("needs an army or a scenario");
        Run.of("print spqr gallic --sheets briefing -o", out).refused("needs a scenario");
        Run.of("print spqr -o", folder.resolve("army.yaml")).refused("must end in .pdf");
        Run.of("print spqr -o", folder.resolve("no/out.pdf")).refused("no such folder");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void theShellCompletesCommandsOptionsAndIds() throws Exception {
        Path script =
                Run.file(folder, "acies.bash", Run.of("completion").succeeded().out());
        Map<String, String> completions = Map.of(
                "simu",
                "simulate",
                "battle carr",
                "carrhae",
                "print spqr --pap",
                "--paper",
                "print --paper l",
                "letter");
        for (Map.Entry<String, String> each : completions.entrySet()) {
            Process bash = new ProcessBuilder("bash", "-c", """
                    source "$0"; COMP_LINE="acies $1"; COMP_WORDS=($COMP_LINE); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                    _complete_acies 2>/dev/null; echo "${COMPREPLY[@]}"
                    """, script.toString(), each.getKey()).start();
            assertThat(bash.getInputStream())
                    .asString(StandardCharsets.UTF_8)
                    .isEqualToIgnoringWhitespace(each.getValue());
        }
    }
}
