package acies.lab.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.state.Side;
import acies.record.file.Yaml;
import acies.record.journal.Game;
import acies.record.library.Library;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class StudyTest {
    private static final String CHARGE = "compare: {close-combat: {modifiers: {charging: 1}}}";

    @TempDir
    Path folder;

    private static Study study(String... lines) {
        return new Study(Yaml.parse("study.yaml", String.join("\n", lines)));
    }

    private Findings run(Study study, String file, int threads) {
        try (Ledger ledger = Ledger.open(folder.resolve(file), study)) {
            ledger.run(threads, () -> {});
            return ledger.findings();
        }
    }

    static Stream<String> scenarios() {
        Library library = Library.standard();
        return library.rulesets().stream().flatMap(ruleset -> library.scenarios(ruleset.id()).stream());
    }

    @ParameterizedTest
    @MethodSource("scenarios")
    void swappingTheSidesLeavesEachArmyWhereItStood(String scenario) {
        Meeting meeting =
                study("scenario: " + scenario, "compare: {title: Same}").rows().get(0).meeting;
        var usual = meeting.stage(1, Side.A).scenario();
        var swapped = meeting.stage(1, Side.B).scenario();
        Side then = meeting.isMirror() ? Side.A : Side.B;
        assertThat(swapped.force(then)).isEqualTo(usual.a());
        assertThat(swapped.force(then.enemy())).isEqualTo(usual.b());
    }

    @Test
    void whoWinsAtNightfallIsSwappedWithTheArmies() {
        Node scenario = Library.standard()
                .scenario("pharsalus")
                .with("victory", Yaml.parse("", "nightfall: b"))
                .with("rules", Yaml.parse("", "army-morale: {nightfall: 1}"));
        Study study = new Study(Yaml.parse("", CHARGE).with("scenario", scenario));
        assertThat(List.of(study.fight(1).end(), study.fight(2).end())).containsOnly(Trial.End.LOST);
    }

    @ParameterizedTest
    @CsvSource({"hoplite", "spqr", "hosts", "simon-ancients", "simon-tanks"})
    void rulesThatChangeNothingAreSeenToChangeNothingAndEveryBattleReplays(String ruleset) {
        List<String> armies = Library.standard().armies(ruleset).subList(0, 2);
        Study study = study("ruleset: " + ruleset, "armies: " + armies, "compare: {title: Same}", "battles: 4");
        Standing after = run(study, "a", 2).standings().get(1);
        assertThat(after.failed()).isZero();
        assertThat(after.shift().value()).isZero();
        assertThat(after.reach()).isEqualTo(new Standing.Reach(0, 0, 0, 0));
        long replayed =
                Game.resume(Library.standard(), study.replay(4)).battle().signature();
        assertThat(HexFormat.of().toHexDigits(replayed))
                .isEqualTo(study.fight(4).signature());
    }

    @Test
    void aLargeChangeIsFoundEarlyAndCreditedToTheRightArmy() {
        Findings findings = run(
                study(
                        "{ruleset: spqr, armies: [german, late-republican-roman], stop-early: true, battles: 2000,",
                        "compare: {troops: {tribal-foot: {close-attack: 9, close-defence: 9}}}}"),
                "a",
                2);
        assertThat(findings.fought()).isLessThan(400);
        Conclusion conclusion = Conclusion.of(findings, findings.standings());
        assertThat(conclusion.sentences().get(0)).isEqualTo("The difference is real: the change helps German.");
        Standing.Reach reach = findings.standings().get(1).reach();
        assertThat(reach.decided()).isPositive().isLessThan(reach.touched());
    }

    @Test
    void aScenarioMayFieldTroopsThatOnlyTheComparedRulesHave() {
        Study study = study(
                "scenario: {ruleset: spqr, title: Desert, mirror: true, sides: {a: {leaders: [{name: Chief}], units: [",
                "  {name: Riders, type: camels, bases: 4}]}}}",
                "compare: [{troops: {camels: {like: cavalry}}}, {troops: {camels: {like: cataphracts}}}]",
                "battles: 2");
        assertThat(run(study, "a", 1).standings().get(1).reach().diverged()).isEqualTo(1);
    }

    @Test
    void aRuleWithNoRollShowsInTheCourseOfTheBattles() {
        Study study = study("scenario: pharsalus", "battles: 4", "compare: {troops: {legionaries: {move: 2}}}");
        Standing.Reach reach = run(study, "a", 1).standings().get(1).reach();
        assertThat(reach.touched()).isZero();
        assertThat(reach.diverged()).isEqualTo(1);
    }

    @Test
    void aRunCutOffAtAnyByteEndsAsAWholeOneOnOtherThreads() throws IOException {
        Study study = study("ruleset: hosts", "tournament: [roman, gallic, han]", "battles: 2");
        Findings findings = run(study, "whole", 1);
        assertThat(findings.ranking().stream()
                        .mapToDouble(place -> place.score().value())
                        .sum())
                .isCloseTo(1.5, within(1e-9));
        byte[] whole = Files.readAllBytes(folder.resolve("whole"));
        for (int cut : new int[] {0, 1, 2, 100, 400}) {
            Files.write(folder.resolve("cut"), Arrays.copyOf(whole, whole.length - cut));
            assertThat(run(study, "cut", 3).signature()).isEqualTo(findings.signature());
            assertThat(folder.resolve("cut")).hasBinaryContent(whole);
        }
    }

    @Test
    void aLedgerIsNeverMixedOrWrittenOver() throws IOException {
        Study study = study("scenario: pharsalus", CHARGE, "battles: 4");
        try (Ledger ledger = Ledger.open(folder.resolve("a"), study)) {
            ledger.add(new Trial(1, 5, Trial.End.WON, "broken", 3, 0, 1, 0, 0, "ff"));
            assertThatThrownBy(() -> run(study, "a", 1)).hasMessageContaining("another run");
        }
        assertThatThrownBy(() -> run(study, "a", 1)).hasMessageContaining("another version");
        assertThatThrownBy(() -> run(study("scenario: carrhae", CHARGE), "a", 1))
                .hasMessageContaining("another study");
        Files.writeString(folder.resolve("letter"), "Dear Sir");
        assertThatThrownBy(() -> run(study, "letter", 1)).hasMessageContaining("not a record");
        assertThat(folder.resolve("letter")).hasContent("Dear Sir");
        Files.writeString(folder.resolve("newer"), "{\"format\":\"acies-study\",\"version\":2,\"novelty\":1}\n");
        assertThatThrownBy(() -> run(study, "newer", 1)).hasMessageContaining("version 2, from a newer Acies");
    }

    @Test
    void aLedgerOfVersionOneIsStillRead() throws IOException {
        Path file = folder.resolve("old");
        try (var in = getClass().getResourceAsStream("version-1.jsonl")) {
            Files.copy(in, file);
        }
        Findings findings = new Findings(Ledger.study(file));
        Ledger.read(file, findings::add);
        assertThat(findings.isDone()).isTrue();
        assertThat(findings.signature()).isEqualTo("e5dabbfbf04d0a01");
    }

    @Test
    void aMirrorDoesNotWaitForADifferenceThatCannotCome() {
        Findings findings = new Findings(study("scenario: spqr-mirror", CHARGE, "stop-early: true"));
        Random random = new Random(1);
        for (int number = 1; !findings.isDone(); number++) {
            Trial.End end = random.nextBoolean() ? Trial.End.WON : Trial.End.LOST;
            findings.add(new Trial(number, 1, end, "broken", 6, 0, 1, 0, 0, "ff"));
        }
        assertThat(findings.fought()).isEqualTo(800);
    }

    @Test
    void aStudyThatStopsEarlyMayByDefaultRunUntilItHasAnAnswer() {
        assertThat(study("scenario: pharsalus", CHARGE).battles()).isEqualTo(800);
        Study study = study("scenario: pharsalus", CHARGE, "stop-early: true");
        Findings findings = new Findings(study);
        // Coin tosses, with the second rules 1.5 points better: as hard as can be to call either real or slight.
        Random random = new Random(1);
        double nearTheEnd = 0;
        assertThat(findings.progress()).isLessThan(0.01);
        for (int number = 1; !findings.isDone(); number++) {
            nearTheEnd = number % 2000 == 0 ? findings.progress() : nearTheEnd;
            boolean won = random.nextDouble() < 0.5 + 0.015 * study.rowOf(number);
            findings.add(new Trial(number, 1, won ? Trial.End.WON : Trial.End.LOST, "broken", 6, 0, 1, 0, 0, "ff"));
        }
        assertThat(nearTheEnd).isBetween(0.6, 1.0);
        assertThat(Conclusion.of(findings, findings.standings()).finding()).isNotEqualTo(Conclusion.Finding.OPEN);
    }

    @Test
    void aFailedBattleIsCountedListedAndLeftOutOfTheMeans() {
        Study study = study("scenario: pharsalus", CHARGE, "battles: 4");
        Path file = folder.resolve("a");
        try (Ledger ledger = Ledger.open(file, study)) {
            IntStream.rangeClosed(1, 8)
                    .forEach(number -> ledger.add(
                            number == 3
                                    ? new Trial(3, 77, Trial.End.FAILED, "=stuck", 0, 0, 0, 0, 0, "")
                                    : new Trial(number, 1, Trial.End.WON, "broken", 6, 0, 1, 0, 0, "ff")));
            Standing after = ledger.findings().standings().get(1);
            assertThat(List.of(after.won(), after.failed())).containsExactly(3, 1);
            assertThat(after.turns().value()).isEqualTo(6);
            assertThat(ledger.findings().failures().get(0).complaint()).contains("seed 77");
        }
        StringWriter csv = new StringWriter();
        TrialSheet.write(study, file, csv);
        assertThat(csv.toString().lines()).hasSize(9).anyMatch(line -> line.matches("3,.*,77,.*,failed,'=stuck,.*"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "vary: {key: close-combat.modifiers.chargin, values: [1, 2]} | did you mean 'charging'",
                "vary: {key: rally.need, from: 1, to: 900} | from 2 to 50 values",
                "vary: {key: rally.need, values: [1, many]} | expected a number",
                "vary: {key: rally..need, values: [1, 2]} | unknown key",
                "compare: {close-combat: {outcomes: {0-1: hold, 3+: routs}}} | no row for 2",
                "compare: {ruleset: hosts} | are for 'hosts'",
                "comprae: {} | did you mean 'compare'",
                "tournament: [gallic, gallic] | has no place in a tournament"
            })
    void aFaultIsNamedWithItsLine(String line, String cause) {
        assertThatThrownBy(() -> study("", "{scenario: pharsalus, " + line + "}"))
                .isInstanceOfSatisfying(BadInput.class, problem -> {
                    assertThat(problem).hasMessageContaining(cause);
                    assertThat(problem.faults().get(0).place()).isEqualTo(new Place("study.yaml", 2));
                });
    }
}
