package acies.app.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import acies.app.lab.StudyReport;
import acies.app.print.paper.Paper;
import acies.app.print.report.BattleReport;
import acies.app.print.sheet.Subject;
import acies.bots.BotKind;
import acies.bots.Seat;
import acies.engine.data.BadInput;
import acies.engine.data.Fault;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.data.RuleData;
import acies.engine.dice.SeededDice;
import acies.engine.form.Form;
import acies.engine.play.Order;
import acies.engine.procedure.Procedure;
import acies.engine.procedure.Resolution;
import acies.engine.state.Side;
import acies.lab.house.Amendment;
import acies.lab.study.Findings;
import acies.lab.study.Study;
import acies.lab.study.StudyFile;
import acies.record.army.ArmyFile;
import acies.record.army.ArmyText;
import acies.record.file.UserFile;
import acies.record.file.Yaml;
import acies.record.journal.Audit;
import acies.record.journal.Entry;
import acies.record.journal.Game;
import acies.record.journal.Happening;
import acies.record.journal.Journal;
import acies.record.journal.Throw;
import acies.record.journal.WrittenOrder;
import acies.record.library.Library;
import acies.record.library.Rulebook;
import acies.record.library.Staging;
import acies.record.save.Json;
import acies.record.save.SaveFile;
import acies.record.validate.Validation;
import acies.table.game.Ruleset;
import acies.table.game.Setup;
import acies.table.game.TableBattle;
import acies.table.troops.Stand;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;

/** What a reader accepts must also be playable, so each trial goes on to use it. */
class ReadersFuzzTest {
    private static final Library LIBRARY = Library.standard();
    private static final JsonMapper JSON = JsonMapper.shared();
    private static final int ORDERS = 25;

    @TempDir
    Path folder;

    static Stream<String> rulesets() {
        return LIBRARY.rulesets().stream().map(Ruleset::id);
    }

    private static Node node(Object tree) {
        return new UserFile("fuzz", JSON.writeValueAsBytes(tree)).tree();
    }

    private static Node mirror(String ruleset) {
        return LIBRARY.scenario(ruleset + "-mirror");
    }

    /** Once a battle is staged, a refusal can only be the program's fault. */
    private static Game play(Staging staging, int orders) {
        return playOn(Game.start(staging, 1, "rush", "random"), orders);
    }

    private static Game playOn(Game game, int orders) {
        Setup setup = game.staging().setup();
        List<Seat> seats =
                List.of(new Seat(setup, Side.A, BotKind.RUSH, 1), new Seat(setup, Side.B, BotKind.RANDOM, 1));
        try {
            for (int i = 0; i < orders && !game.battle().isOver(); i++) {
                game.give(seats.get(game.battle().decision().side().ordinal()).choose(game.battle()));
            }
        } catch (BadInput refusal) {
            throw new IllegalStateException(refusal);
        }
        return game;
    }

    @ParameterizedTest
    @MethodSource("rulesets")
    void scenarios(String ruleset) {
        Fuzzer fuzzer = new Fuzzer(ruleset);
        List<String> ids = LIBRARY.scenarios(ruleset).stream()
                .filter(id -> !id.startsWith("bench"))
                .toList();
        fuzzer.run(30, () -> {
            String id = fuzzer.pick(ids);
            fuzzer.note(id);
            Node spoilt = node(fuzzer.tree(LIBRARY.scenario(id).plain()));
            Journal journal = play(LIBRARY.open(spoilt, null).stage(1), 5).journal();
            assertThat(SaveFile.decode(SaveFile.encode(journal)).signature()).isEqualTo(journal.signature());
        });
    }

    @ParameterizedTest
    @MethodSource("rulesets")
    void ruleFiles(String ruleset) {
        Fuzzer fuzzer = new Fuzzer(ruleset);
        Map<String, Object> values =
                values(RuleData.of(LIBRARY.rulebook(ruleset).data()));
        fuzzer.run(25, () -> {
            Map<Object, Object> file = new LinkedHashMap<>((Map<?, ?>) fuzzer.tree(values));
            file.put("ruleset", ruleset);
            play(LIBRARY.open(mirror(ruleset), node(file)).stage(1), ORDERS);
        });
    }

    /** The house rules that state every value as it is. */
    private static Map<String, Object> values(RuleData section) {
        Map<String, Object> values = new LinkedHashMap<>();
        section.entries()
                .forEach((key, entry) -> values.put(
                        key,
                        entry.value().isMap() ? values(entry) : entry.value().plain()));
        values.keySet().removeAll(List.of("when", "unless"));
        values.values().removeIf(Map.of()::equals);
        return values;
    }

    @ParameterizedTest
    @MethodSource("rulesets")
    void armyLists(String ruleset) {
        Fuzzer fuzzer = new Fuzzer(ruleset);
        Rulebook rulebook = LIBRARY.rulebook(ruleset);
        fuzzer.run(60, () -> {
            Node list = node(fuzzer.tree(
                    LIBRARY.army(ruleset, fuzzer.pick(LIBRARY.armies(ruleset))).plain()));
            Subject.army(LIBRARY, rulebook, list, 1)
                    .staging()
                    .setup()
                    .open(new SeededDice(1))
                    .start();
        });
    }

    @ParameterizedTest
    @MethodSource("rulesets")
    void mistypedFiles(String ruleset) {
        Fuzzer fuzzer = new Fuzzer(ruleset);
        Rulebook rulebook = LIBRARY.rulebook(ruleset);
        Node list = LIBRARY.army(ruleset, LIBRARY.armies(ruleset).get(0));
        ArmyText army = new ArmyText(
                rulebook, ArmyFile.roll(rulebook, list, rulebook.tabletop().army(), false, 1));
        List<Map.Entry<String, String>> files = List.of(
                Map.entry("army.csv", army.csv()),
                Map.entry("army.yaml", army.yaml()),
                Map.entry("scenario.yaml", Yaml.write(mirror(ruleset))));
        fuzzer.run(60, () -> {
            Map.Entry<String, String> good = fuzzer.pick(files);
            Path file = folder.resolve(good.getKey());
            fuzzer.note(good.getKey());
            try {
                Files.write(file, fuzzer.text(good.getValue()).getBytes(StandardCharsets.UTF_8));
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
            List<Fault> faults = Validation.of(LIBRARY, file, null).faults();
            if (!faults.isEmpty()) {
                throw new BadInput(faults);
            }
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"hoplite", "spqr", "hosts", "simon-ancients"})
    void meshweshLists(String ruleset) {
        Fuzzer fuzzer = new Fuzzer(ruleset);
        Object good = JSON.readValue("""
                {"name": "Hill folk", "dateRanges": [{"startDate": -400, "endDate": -200}], "allyOptions": [], "troopOptions": [
                  {"min": 4, "max": 8, "description": "Spearmen", "note": "", "dateRanges": [], "battleCardEntries": [],
                   "troopEntries": [{"troopTypeCode": "SPR"}, {"troopTypeCode": "PAV"}]},
                  {"min": 0, "max": 2, "description": "Riders", "dateRanges": [{"startDate": -300, "endDate": -200}],
                   "battleCardEntries": [{"battleCardCode": "AC"}], "troopEntries": [{"troopTypeCode": "JCV"}]}]}
                """, Object.class);
        fuzzer.run(60, () -> Subject.army(LIBRARY, LIBRARY.rulebook(ruleset), node(fuzzer.tree(good)), 1));
    }

    @Test
    void studies() {
        Fuzzer fuzzer = new Fuzzer("study");
        List<Object> good = Stream.of(
                        "{scenario: pharsalus, compare: [{title: Old}, {rally: {need: 3}}], stop-early: true, seed: 2}",
                        "{ruleset: spqr, armies: [gallic, german], size: 8, bots: [drill, rush], battles: 4, "
                                + "vary: {key: rally.need, from: 3, to: 5, step: 1}}",
                        "{ruleset: spqr, tournament: [gallic, parthian], size: 8, rules: {rally: {need: 3}}, title: Cup}")
                .map(text -> Yaml.parse("study", text).plain())
                .toList();
        fuzzer.run(120, () -> {
            Study study = StudyFile.read(node(fuzzer.tree(fuzzer.pick(good))), folder.resolve("study"), file -> {});
            assertThat(new Study(Yaml.parse("kept", study.text())).title()).isEqualTo(study.title());
            assertThat(StudyReport.of(new Findings(study))).contains("Too few battles");
        });
    }

    @Test
    void editsOfHouseRules() {
        Fuzzer fuzzer = new Fuzzer("edit");
        String good =
                "# Ours\nruleset: spqr\nrally: &r {need: 3} # easier\ntroops:\n  pike: {move: {value: 2, text: brisk}}\n";
        List<String> paths = List.of("rally.need", "rally", "troops.pike.move", "troops.camels.like", "title");
        fuzzer.run(300, () -> {
            String value = fuzzer.pick(List.of("2", "cavalry", "{need: 2}", ""));
            Amendment.read(fuzzer.pick(List.of(good, fuzzer.text(good))))
                    .with(
                            List.of(fuzzer.pick(paths).split("\\.")),
                            value.isEmpty() ? null : Yaml.parse("value", value));
        });
    }

    /** A workbook is a zip of XML. Either may be damaged. */
    @Test
    void workbooks() throws IOException {
        ByteArrayOutputStream good = new ByteArrayOutputStream();
        try (Workbook book = new Workbook(good, "Test", "1.0")) {
            Worksheet sheet = book.newWorksheet("Army");
            sheet.value(0, 0, "name");
            sheet.value(0, 1, "type");
            sheet.value(0, 2, "bases");
            sheet.value(1, 0, "Cohort");
            sheet.value(1, 1, "legionaries");
            sheet.value(1, 2, 4);
        }
        Map<String, String> parts = new LinkedHashMap<>();
        try (ZipFile zip = new ZipFile(
                Files.write(folder.resolve("good.xlsx"), good.toByteArray()).toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                parts.put(
                        entry.getName(), new String(zip.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8));
            }
        }
        Fuzzer fuzzer = new Fuzzer("workbook");
        fuzzer.run(150, () -> {
            String spoilt = fuzzer.pick(
                    Stream.concat(parts.keySet().stream(), Stream.of("the zip")).toList());
            fuzzer.note(spoilt);
            byte[] bytes = zip(parts, (name, xml) -> name.equals(spoilt) ? fuzzer.text(xml) : xml);
            if (!parts.containsKey(spoilt)) {
                bytes = fuzzer.text(new String(bytes, StandardCharsets.ISO_8859_1))
                        .getBytes(StandardCharsets.ISO_8859_1);
            }
            ArmyFile.read(LIBRARY.rulebook("spqr"), new UserFile("army.xlsx", bytes), "");
        });
    }

    private static byte[] zip(Map<String, String> parts, BiFunction<String, String, String> edit) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(edit.apply(part.getKey(), part.getValue()).getBytes(StandardCharsets.UTF_8));
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return bytes.toByteArray();
    }

    @Test
    void classCodes() {
        Fuzzer fuzzer = new Fuzzer("class");
        Form<?> form = LIBRARY.rulebook("hoplite").rules().unitForm();
        fuzzer.run(2000, () -> {
            String code = fuzzer.text(fuzzer.pick(List.of("A9A", "B7C", "Y5D2", "x1d")));
            String weapon = code.length() > 3 ? "sling" : "none";
            Record unit = form.read(Node.of(
                    Place.NOWHERE,
                    Map.of("name", "U", "type", "open-infantry", "bases", 2, "class", code, "weapon", weapon)));
            assertThat(form.write(unit).get("class")).matches("[ABCDXY][1-9][A-D][1-3]?");
            assertThat(form.read(Node.of(Place.NOWHERE, form.write(unit)))).isEqualTo(unit);
        });
    }

    @ParameterizedTest
    @MethodSource("rulesets")
    void situations(String ruleset) {
        Fuzzer fuzzer = new Fuzzer(ruleset);
        List<Throw> rolls = play(LIBRARY.open(mirror(ruleset), null).stage(1), 300).journal().events().stream()
                .map(Happening::roll)
                .filter(roll -> roll != null && !roll.situation().isEmpty())
                .toList();
        fuzzer.run(400, () -> {
            Throw roll = fuzzer.pick(rolls);
            fuzzer.note(roll.procedure());
            resolve(LIBRARY.rulebook(ruleset).procedure(roll.procedure()), node(fuzzer.tree(roll.situation())));
        });
    }

    private static <S extends Record> void resolve(Procedure<S, ?> procedure, Node keys) {
        assertThat(Resolution.of(procedure, procedure.form().read(keys), new SeededDice(1))
                        .outcome()
                        .text())
                .isNotBlank();
    }

    @ParameterizedTest
    @MethodSource("rulesets")
    void saves(String ruleset) {
        Fuzzer fuzzer = new Fuzzer(ruleset);
        Journal good = play(LIBRARY.open(mirror(ruleset), null).stage(1), 15).journal();
        Object tree = JSON.readValue(SaveFile.encode(good), Object.class);
        fuzzer.run(15, () -> {
            Journal journal = SaveFile.decode(JSON.writeValueAsBytes(fuzzer.tree(tree)));
            Audit.firstDifference(LIBRARY, journal);
            new BattleReport(LIBRARY, journal).html(Paper.A4);
            playOn(Game.resume(LIBRARY, journal), 3);
        });
    }

    @ParameterizedTest
    @MethodSource("rulesets")
    void orders(String ruleset) {
        Fuzzer fuzzer = new Fuzzer(ruleset);
        Game game = play(LIBRARY.open(mirror(ruleset), null).stage(1), 60);
        Journal good = game.journal();
        List<Integer> moments =
                IntStream.range(1, good.entries().size()).boxed().toList();
        fuzzer.run(150, () -> {
            int moment = fuzzer.pick(moments);
            Entry next = good.entries().get(moment);
            game.restore(good.upTo(moment));
            fuzzer.note(next.order().verb());
            byte[] spoilt = JSON.writeValueAsBytes(fuzzer.tree(JSON.convertValue(next.order(), Object.class)));
            long before = game.battle().signature();
            try {
                Order order = Json.read(spoilt, WrittenOrder.class).read(game.battle());
                game.give(order);
            } catch (BadInput refusal) {
                assertThat(game.battle().signature())
                        .as("the state after a refusal")
                        .isEqualTo(before);
                throw refusal;
            }
            TableBattle<?> battle = game.battle();
            for (Stand piece : battle.table().troops(next.side().equals("a") ? Side.A : Side.B)) {
                assertThat(battle.table().hasRoom(piece, battle.table().box(piece)))
                        .as("room for " + piece.id())
                        .isTrue();
            }
        });
    }
}
